import Database from "better-sqlite3";
import pLimit from "p-limit";
import { freshSqlite } from "../../test/support/database.js";
import { addGit } from "../../test/support/git-repository.js";
import { prepareApp } from "../../test/support/github-app.js";
import { query, startPostgres } from "../../test/support/postgres.js";
import { startServer } from "../../test/support/server.js";
import { startReceiver } from "../../test/tracker/webhooks/receiver.js";
import { createFate, makeGitHubFail, startFaultyProxy } from "./faults.js";
import { seeded } from "./random.js";
import { createStory, STORIES } from "./stories.js";

const OWNERS = ["acme", "globex", "initech", "umbrella"];
const POLICY = "on-conflict: continue\non-merge: fixed";
export const EVENTS = [
  ...["fixed", "reopened"].map((name) => `feedback.${name}`),
  ...["created", "in_review", "abandoned", "merged", "reverted", "released"].map(
    (name) => `change_request.${name}`,
  ),
];

/** A database, a failing GitHub, tracker and receiver of events, and the work to link. */
export async function buildWorld(plan) {
  const postgres = plan.dialect === "postgres" ? await startPostgres() : undefined;
  const world = await prepareApp({ database: postgres?.url ?? freshSqlite() });
  const { github, database } = world;
  const select = (statement) => selectFrom(database, postgres, statement);
  // The tracker shares the App's database, and half the owners reach it directly. It is never
  // killed, so it leaves the outgoing events to the instances that are.
  const tracker = await startTracker(database);
  const proxy = await startFaultyProxy(tracker.mcpUrl);
  const remote = { mcpUrl: proxy.url, token: tracker.token };
  const shops = OWNERS.map((owner) => world.addRepository(`${owner}/shop`));
  const games = OWNERS.map((owner) => world.addRepository(`${owner}/game`, { policy: POLICY }));
  for (const repository of games) addGit(github, repository);
  for (const [at, owner] of OWNERS.entries()) {
    await world.bind(`${owner}/*`, at % 2 ? undefined : remote);
  }

  const file = (count) => pLimit(8).map(Array(count).keys(), tracker.fileWork);
  const pulls = (await file(plan.pulls)).map(({ changeRequestId }, at) => {
    const fields = { body: `OpenTester: ${changeRequestId}`, changeRequestId };
    return github.addPull(shops[at % OWNERS.length], fields);
  });
  const stories = (await file(plan.stories)).map((record, at) => {
    const repository = games[(at + Math.floor(at / STORIES.length)) % OWNERS.length];
    return createStory(STORIES[at % STORIES.length], repository, record, world);
  });

  const receiver = await startReceiver();
  const toReceiver = await startFaultyProxy(receiver.url);
  await world.cli("webhook", "add", toReceiver.url, "--event", ...EVENTS);
  const [{ position }] = await select("select position from opentester_link.webhooks");

  // A sweep would make good a lost job, so it is shown no repository.
  github.route("GET", "/installation/repositories", () => ({
    json: { total_count: 0, repositories: [] },
  }));
  if (plan.sabotage === "comments") {
    github.route("GET", ":repo/issues/:number/comments", () => ({ json: [] }));
  }
  // So that a kill can fall between a write and its answer.
  github.latencyMs = 20;
  // A long drill would fill the memory with requests, and use up the rate limit.
  setInterval(() => Object.assign(github, { requests: [], remaining: 1_000_000 }), 10_000).unref();
  const fates = {
    GitHub: createFate(seeded(plan.seed, "github")),
    "The tracker": createFate(seeded(plan.seed, "tracker")),
    "The receiver": createFate(seeded(plan.seed, "receiver")),
  };
  makeGitHubFail(github, fates.GitHub);
  proxy.failAs(fates["The tracker"]);
  toReceiver.failAs(fates["The receiver"]);
  const events = { receiver, after: Number(position) };
  return { ...world, postgres, select, tracker, proxy, pulls, stories, events, fates };
}

async function startTracker(database) {
  const server = await startServer({ database, args: ["--workers", "0"] });
  const token = await server.createToken(["admin"]);

  /** The REST API: a POST if there is a body. */
  async function api(path, body) {
    const response = await fetch(`${server.url}/api/v1${path}`, {
      headers: { authorization: `Bearer ${token}` },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }

  async function fileWork() {
    const { feedback } = await api("/feedback", { title: "The draft is lost offline" });
    const { changeRequest } = await api("/change-requests", {
      title: "Keep the draft offline",
      instructions: "Save the form as it is typed.",
      issueIds: [feedback.id],
      clientRequestId: feedback.id,
    });
    return { issueId: feedback.id, changeRequestId: changeRequest.id };
  }
  return { mcpUrl: server.mcpUrl, token, api, fileWork };
}

/** The statement is written for PostgreSQL, whose tables are in a schema. */
function selectFrom(location, postgres, statement) {
  if (postgres) return query(location, statement);
  const database = new Database(location, { readonly: true });
  const rows = database.prepare(statement.replaceAll("opentester_link.", "")).all();
  database.close();
  return rows;
}
