import { connectAsApp, unboundRepositories } from "../../../src/apps/github-app/connect.js";
import { createGitHubAppAdmin } from "../../../src/apps/github-app/host/admin.js";
import { GITHUB_QUEUE } from "../../../src/apps/github-app/tasks.js";
import { openJobs } from "../../../src/runtime/jobs/jobs.js";
import { createApp, findApp } from "../../../src/tracker/store/access/apps.js";
import { recordOutcome } from "../../../src/tracker/store/access/recent-work.js";
import { openStore } from "../../../src/tracker/store/open.js";
import { urlOf } from "../../support/fake-github.js";
import { onCleanUp } from "../../support/scratch.js";
import { runningWorld } from "./world.js";

let world, db, admin, github, ours, theirs;

beforeAll(async () => {
  world = await runningWorld();
  const store = await openStore(world.database);
  const jobs = await openJobs(store, GITHUB_QUEUE, { "job-lease-seconds": 60 });
  onCleanUp(() => jobs.close().then(store.close));
  db = store.db;
  github = await connectAsApp(world.env, world.github.url);
  const settings = {
    "encryption-key": world.env.OPENTESTER_LINK_ENCRYPTION_KEY,
    "allow-http": false,
  };
  admin = createGitHubAppAdmin(jobs, settings, () => github);
  ours = (await findApp(db, "default")).id;
  theirs = (await createApp(db, "theirs")).id;
});

/** What the operator does on the server. */
const bindTheirs = (repository, { mcpUrl, token } = {}) =>
  world.runCli(
    ["repo", "bind", repository, "--app", "theirs", ...(mcpUrl ? ["--tracker-url", mcpUrl] : [])],
    {
      OPENTESTER_LINK_TRACKER_TOKEN: token,
    },
  );

test("with several apps, no admin changes a binding or has the server call an address", async () => {
  world.addRepository("another-team/shop");
  const { mcpUrl: trackerUrl, token: trackerToken, seen } = world.tracker;
  const calls = seen.length;
  const input = { repository: "another-team/shop", trackerUrl, trackerToken };
  for (const appId of [ours, theirs]) {
    for (const change of [
      () => admin.review(appId, input),
      () => admin.bind(appId, input),
      () => admin.bind(appId, { repository: "another-team/shop" }),
      () => admin.unbind("acme/*"),
    ]) {
      await expect(change()).rejects.toMatchObject({ code: "forbidden" });
    }
  }
  expect(seen).toHaveLength(calls);
  expect(await admin.bindings(theirs)).toEqual([]);
  expect(await admin.bindings(ours)).toMatchObject([{ repository: "acme/*" }]);
});

test("work and failed jobs are shown to their own app alone", async () => {
  const { pull, record } = world.named(world.addRepository("beta/shop"));
  world.tracker.plot("attach_pull_request", { raw: "No", status: 401 });
  await bindTheirs("beta/shop", world.tracker);
  await world.server.idle();
  const [job] = await admin.failedJobs(theirs);
  expect(job).toMatchObject({ subject: "beta/shop#1", attempts: 1 });
  expect(job.error).toMatch(/the binding's token.*bind beta\/shop again/);
  expect(await admin.recentWork(theirs)).toMatchObject([{ state: "failed" }]);
  expect([await admin.failedJobs(ours), await admin.recentWork(ours)]).toEqual([[], []]);
  await expect(admin.retryJob(ours, job.id)).rejects.toMatchObject({ code: "not_found" });

  const other = await createApp(db, "other");
  const scrape = async ({ name }) => {
    const token = await world.server.createToken(["admin"], "--app", name);
    const headers = { authorization: `Bearer ${token}` };
    return (await fetch(`${world.server.url}/metrics`, { headers })).text();
  };
  const [ofTheirs, ofOther] = await Promise.all([{ name: "theirs" }, other].map(scrape));
  expect(ofTheirs).toContain('opentester_link_jobs{state="failed"} 1');
  expect(ofTheirs).toContain('_count{kind="pull-request",result="failed"} 1');
  expect(ofTheirs).not.toMatch(/survey|deliveries|process_/);
  expect(await world.server.metrics()).toContain("process_cpu_seconds_total");
  expect(ofOther.match(/^\w.*/gm).filter((line) => !line.endsWith(" 0"))).toEqual([]);
  expect(await world.server.jobCounts()).toMatchObject({ failed: 1 });

  world.tracker.plot();
  await admin.retryJob(theirs, job.id);
  await world.server.idle();
  expect(await admin.recentWork(theirs)).toMatchObject([
    {
      pullRequestUrl: urlOf(pull),
      state: "passed",
      results: [{ id: record.id, outcome: "linked" }],
    },
  ]);
});

test("a repository's failed jobs go with its binding", async () => {
  const names = ["delta/gone", "delta/kept"];
  world.tracker.plot("attach_pull_request", { raw: "No", status: 401 });
  for (const repository of names) {
    world.named(world.addRepository(repository));
    await bindTheirs(repository, world.tracker);
  }
  await world.server.idle();
  world.tracker.plot();
  expect(await admin.failedJobs(theirs)).toHaveLength(2);
  await world.cli("repo", "unbind", "delta/gone");
  expect(await admin.failedJobs(theirs)).toMatchObject([{ subject: "delta/kept#1" }]);
  await bindTheirs("delta/gone");
  await world.server.idle();
});

test("recent work is bounded, but keeps what a sweep must take again and what names an ID", async () => {
  const { id: appId } = await createApp(db, "prolific");
  const work = {
    appId,
    repositoryId: 1,
    pullRequestUrl: "",
    state: "passed",
    headline: "",
    results: [],
  };
  for (let number = 1; number <= 260; number++) {
    const results = number === 2 ? [{ id: "an ID", outcome: "held" }] : [];
    await recordOutcome(db, { ...work, number, results, unfinished: number === 1 });
  }
  const rows = await db
    .selectFrom("recentWork")
    .select("number")
    .where("appId", "=", appId)
    .execute();
  expect(rows.length).toBeLessThan(230);
  expect(rows).toEqual(expect.arrayContaining([{ number: 1 }, { number: 2 }, { number: 260 }]));
});

test("repositories that have the App but no binding are listed, and nothing is pinned", async () => {
  await world.bind("gamma/shop");
  await world.server.stop();
  for (const name of ["gamma/shop", "gamma/site"]) world.addRepository(name);
  const before = await db.selectFrom("bindings").selectAll().execute();
  expect(await unboundRepositories(db, github)).toEqual(["another-team/shop", "gamma/site"]);
  expect(await db.selectFrom("bindings").selectAll().execute()).toEqual(before);
});
