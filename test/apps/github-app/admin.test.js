import { connectAsApp, unboundRepositories } from "../../../src/apps/github-app/connect.js";
import { createGitHubAppAdmin } from "../../../src/apps/github-app/host/admin.js";
import { GITHUB_QUEUE } from "../../../src/apps/github-app/tasks.js";
import { openJobs } from "../../../src/runtime/jobs/jobs.js";
import { createApp, findApp } from "../../../src/tracker/store/apps.js";
import { openStore } from "../../../src/tracker/store/open.js";
import { recordOutcome } from "../../../src/tracker/store/recent-work.js";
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

const conflict = { code: "conflict", message: expect.stringContaining("another app") };

test("an app cannot replace, shadow, see or remove another's binding", async () => {
  const { owner } = world.github.repositories[0];
  await admin.bind(ours, { repository: "unseen/shop" });
  // Or its sweep might see the owner's passing name below.
  await world.server.idle();
  for (const repository of ["acme/*", "ACME/shop-1", "acme/not-yet", "unseen/shop"]) {
    await expect(admin.bind(theirs, { repository })).rejects.toMatchObject(conflict);
  }
  owner.login = "acme-renamed";
  for (const repository of ["acme-renamed/*", "acme-renamed/shop-1", "acme-renamed/not-yet"]) {
    await expect(admin.bind(theirs, { repository })).rejects.toMatchObject(conflict);
  }
  owner.login = "acme";
  await expect(admin.unbind(theirs, "acme/*")).rejects.toMatchObject({ code: "not_found" });
  expect(await admin.bindings(theirs)).toEqual([]);
  await admin.unbind(ours, "unseen/shop");
  expect(await admin.bindings(ours)).toMatchObject([{ repository: "acme/*" }]);
});

test.each([
  [{ repository: "acme" }, "OWNER/REPO"],
  [{ trackerUrl: "file:///etc" }, "tracker-url must be"],
  [{ trackerUrl: "http://tracker.example/mcp" }, "unencrypted"],
  [{ trackerToken: "alone" }, "without tracker-url"],
])("binding with %j is refused", async (input, message) => {
  await expect(admin.bind(theirs, { repository: "new/shop", ...input })).rejects.toThrow(message);
});

test("work and failed jobs are shown to their own app alone", async () => {
  const { pull, record } = world.named(world.addRepository("beta/shop"));
  const { mcpUrl: trackerUrl, token: trackerToken } = world.tracker;
  world.tracker.plot("attach_pull_request", { raw: "No", status: 401 });
  const bound = await admin.bind(theirs, { repository: "beta/shop", trackerUrl, trackerToken });
  expect(bound.tracker).toContain(new URL(trackerUrl).origin);
  await world.server.idle();
  const [job] = await admin.failedJobs(theirs);
  expect(job).toMatchObject({ subject: "beta/shop#1", attempts: 1 });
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
  const { mcpUrl: trackerUrl, token: trackerToken } = world.tracker;
  const names = ["delta/page", "delta/command", "delta/kept"];
  world.tracker.plot("attach_pull_request", { raw: "No", status: 401 });
  for (const repository of names) {
    world.named(world.addRepository(repository));
    await admin.bind(theirs, { repository, trackerUrl, trackerToken });
  }
  await world.server.idle();
  world.tracker.plot();
  expect(await admin.failedJobs(theirs)).toHaveLength(3);
  await admin.unbind(theirs, "delta/page");
  await world.cli("repo", "unbind", "delta/command");
  expect(await admin.failedJobs(theirs)).toMatchObject([{ subject: "delta/kept#1" }]);
  for (const repository of names.slice(0, 2)) await admin.bind(theirs, { repository });
  await world.server.idle();
});

test("recent work is bounded, but keeps what a sweep must take again", async () => {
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
    await recordOutcome(db, { ...work, number, unfinished: number === 1 });
  }
  const rows = await db
    .selectFrom("recentWork")
    .select("number")
    .where("appId", "=", appId)
    .execute();
  expect(rows.length).toBeLessThan(230);
  expect(rows).toEqual(expect.arrayContaining([{ number: 1 }, { number: 260 }]));
});

test("repositories that have the App but no binding are listed, and nothing is pinned", async () => {
  await admin.bind(ours, { repository: "gamma/shop" });
  await world.server.stop();
  for (const name of ["gamma/shop", "gamma/site"]) world.addRepository(name);
  const before = await db.selectFrom("bindings").selectAll().execute();
  expect(await unboundRepositories(db, github)).toEqual(["gamma/site"]);
  expect(await db.selectFrom("bindings").selectAll().execute()).toEqual(before);
});
