// Plays a history against the real linker and store, with events dropped, repeated and shuffled.
import { gitHubPullRequests } from "../../../../src/adapters/github/pull-requests.js";
import { gitHubReleases } from "../../../../src/adapters/github/releases.js";
import { tokenApi } from "../../../../src/adapters/github/token-api.js";
import { reconcile } from "../../../../src/core/linking/reconcile.js";
import { release } from "../../../../src/core/linking/releases/release.js";
import { linkSuccessors } from "../../../../src/core/linking/successors.js";
import { sweep } from "../../../../src/core/linking/sweep.js";
import { PATIENT_RETRY } from "../../../../src/runtime/retry/retry.js";
import { POLICY_SETTINGS } from "../../../../src/runtime/settings/groups.js";
import { readSettings } from "../../../../src/runtime/settings/read.js";
import { lastPosition } from "../../../../src/tracker/store/history.js";
import { JOB_TOKEN } from "../../../support/fake-github.js";
import { addGit } from "../../../support/git-repository.js";
import { workOn } from "../../../support/trackers.js";
import { FIXED } from "../shorthands.js";
import { checkLinks, checkReports, readLinks } from "./invariants.js";
import { choose, teamMoves } from "./team.js";

const SWEEP_DAYS = 7;
const NAMED = { owner: "acme", repo: "shop" };

/** Two change requests that share one of three reports, and a repository with three branches. */
async function newWorld(github, store) {
  const { app, tracker, addReport } = await store.newApp();
  const reports = [];
  for (const title of ["report A", "report B", "report C"])
    reports.push(await addReport({ title }));
  const ids = [];
  for (const covered of [reports.slice(0, 2), reports.slice(1)])
    ids.push((await tracker.createChangeRequest(workOn(covered))).changeRequest.id);
  github.repositories.length = github.requests.length = 0;
  const repository = github.addRepository("acme/shop");
  const git = addGit(github, repository);
  git.run("git branch develop; git branch 1.x");
  const lastWrite = () => lastPosition({ db: store.db, appId: app.id });
  return { github, tracker, reports, ids, repository, git, lastWrite, reopened: new Map() };
}

function linkContext({ github, tracker }) {
  const settings = { "github-token": JOB_TOKEN, "github-api-url": github.url };
  const api = tokenApi(settings, fetch, PATIENT_RETRY);
  return {
    github: gitHubPullRequests(api, { apiUrl: github.url, self: "github-actions[bot]" }),
    releases: gitHubReleases(api),
    ...{ tracker, policy: readSettings(POLICY_SETTINGS, {}, FIXED), sweepDays: SWEEP_DAYS },
  };
}

export async function play(history, github, store) {
  const world = await newWorld(github, store);
  const { tracker, reports, reopened } = world;
  const context = linkContext(world);
  const urls = new Map();
  const waiting = [];

  /** Gives the run that an event would start. */
  async function runFor({ number, tag_name: tag }, isStale) {
    if (tag) return () => release(NAMED, { tag }, context);
    const read = () => context.github.get({ ...NAMED, number });
    const stale = isStale && (await read());
    return async () => {
      const reconciled = await reconcile(stale || (await read()), {
        ...context,
        mayBeLinked: true,
      });
      expect([...reconciled.failures, ...(await linkSuccessors(reconciled, context))]).toEqual([]);
    };
  }

  async function sweepOnce() {
    const { swept, problems } = await sweep(NAMED, SWEEP_DAYS, context, () => undefined);
    expect([...problems, ...swept.flatMap(({ failures }) => failures)]).toEqual([]);
    const links = await readLinks(world);
    checkLinks(links, urls);
    return links;
  }

  const moves = {
    ...teamMoves(world),
    sweep: async () => void (await checkReports(await sweepOnce(), world)),
    async deliver({ pick }) {
      const run = choose(waiting, pick);
      if (run) await waiting.splice(waiting.indexOf(run), 1)[0]();
    },
    async reopenReport({ pick }) {
      const issueId = choose(reports, pick).id;
      if ((await tracker.getFeedback({ issueId })).feedback.status !== "fixed") return;
      await tracker.setFeedbackStatus({ issueId, status: "open" });
      reopened.set(issueId, new Date().toISOString());
    },
  };

  for (const move of history) {
    const subject = await moves[move.name](move);
    if (subject && move.event !== "dropped") {
      const run = await runFor(subject, move.event === "stale");
      if (["now", "twice"].includes(move.event)) await run();
      if (move.event !== "now") waiting.push(run);
    }
    checkLinks(await readLinks(world), urls);
  }
  for (const run of waiting.reverse()) await run();

  const links = await sweepOnce();
  await checkReports(links, world);
  const written = async () => ({ tracker: await world.lastWrite(), github: github.writes() });
  const before = await written();
  expect(await sweepOnce()).toEqual(links);
  expect(await written()).toEqual(before);
}
