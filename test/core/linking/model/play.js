// Plays a history against the real linker and store, with events dropped, repeated and shuffled.
import { reconcile } from "../../../../src/core/linking/reconcile.js";
import { linkSuccessors } from "../../../../src/core/linking/successors.js";
import { lastPosition } from "../../../../src/tracker/store/history.js";
import { readBuilds } from "../../../../src/tracker/store/reports/builds.js";
import { addGit } from "../../../support/git-repository.js";
import { linkerFor } from "../../../support/linker.js";
import { workOn } from "../../../support/trackers.js";
import { checkBuilds, checkLinks, checkReports, readLinks } from "./invariants.js";
import { choose, teamMoves } from "./team.js";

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
  const reading = { db: store.db, appId: app.id };
  return {
    github,
    tracker,
    reports,
    ids,
    repository,
    git,
    reopened: new Map(),
    lastWrite: () => lastPosition(reading),
    builds: () => readBuilds(reading, [repository.id]),
  };
}

export async function play(history, github, store) {
  const world = await newWorld(github, store);
  const { tracker, repository, reports, reopened } = world;
  const linker = linkerFor(github, repository, tracker, { "on-conflict": "continue" });
  const context = linker.context();
  const urls = new Map();
  const waiting = [];

  /** Gives the run that an event would start. */
  async function runFor({ number, tag_name: tag, push }, isStale) {
    if (tag) return () => linker.release(tag);
    if (push) return () => linker.push(push);
    const read = () => context.github.get({ ...linker.named, number });
    const stale = isStale && (await read());
    return async () => {
      const reconciled = await reconcile(stale || (await read()), {
        ...context,
        mayBeLinked: true,
      });
      expect([
        ...reconciled.failures,
        ...(await linkSuccessors(linker.named, [reconciled], context)),
      ]).toEqual([]);
    };
  }

  async function sweepOnce() {
    const { swept, problems } = await linker.sweep();
    expect([...problems, ...swept.flatMap(({ failures }) => failures)]).toEqual([]);
    const links = await readLinks(world);
    checkLinks(links, urls);
    await checkBuilds(links, world);
    await checkReports(links, world);
    return links;
  }

  const moves = {
    ...teamMoves(world),
    sweep: async () => void (await sweepOnce()),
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
  const written = async () => ({ tracker: await world.lastWrite(), github: github.writes() });
  const before = await written();
  expect(await sweepOnce()).toEqual(links);
  expect(await written()).toEqual(before);
}
