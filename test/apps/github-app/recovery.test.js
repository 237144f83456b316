import { takeTurn } from "../../../src/runtime/jobs/schedule.js";
import { openStore } from "../../../src/tracker/store/open.js";
import { freshDatabase } from "../../support/database.js";
import { urlOf } from "../../support/fake-github.js";
import { checksOf } from "../../support/github-app.js";
import { until } from "../../support/process.js";
import { daysAgo, lastCheck, merged, runningWorld } from "./world.js";

describe("a sweep", () => {
  let world;
  beforeAll(async () => (world = await runningWorld()));
  afterEach(() => world.dropRepositories());

  const installation = ({ owner }) => world.app.installationOf(owner);
  const announce = (repository, action = "created") =>
    world.server.handle(world.installationEvent(installation(repository), action));

  test("takes open and lately merged pull requests, and the merge queue", async () => {
    const repository = world.newRepository({ mergeGroups: ["d".repeat(40)] });
    const [open, lately, long] = [{ updatedAt: daysAgo(90) }, merged(6), merged(8)].map((fields) =>
      world.named(repository, fields),
    );
    await announce(repository);
    const links = [open, lately, long].map(({ record }) => record.pullRequestUrl);
    expect(links).toEqual([urlOf(open.pull), urlOf(lately.pull), null]);
    expect(repository.checks.map(({ head_sha }) => head_sha)).toContain("d".repeat(40));
  });

  test("links an original before its copies, however slow the original is", async () => {
    const repository = world.newRepository();
    const older = world.named(repository);
    const original = world.named(repository, merged(1), older.record);
    const copy = world.named(repository, {}, older.record);
    world.github.fail(new RegExp(`${repository.name}/pulls/2$`), { times: 4 });
    await announce(repository);
    expect(older.record.pullRequestUrl).toBe(urlOf(original.pull));
    const titles = [older, original, copy].map(({ pull }) => lastCheck(pull).output.title);
    expect(titles).toEqual(["1 in conflict.", "1 linked.", "1 in conflict."]);
  });

  test("passes over what has not changed, unless it failed or the policy has changed", async () => {
    const repository = world.newRepository();
    const [draft, refused] = [{ draft: true }, {}].map((fields) => world.named(repository, fields));
    const age = () => repository.pulls.forEach((pull) => (pull.updatedAt = daysAgo(1)));
    world.tracker.plot("attach_pull_request", { raw: "No", status: 401 });
    await announce(repository);
    expect(lastCheck(refused.pull).conclusion).toBe("failure");

    world.tracker.plot();
    age();
    await announce(repository);
    expect(refused.record.pullRequestUrl).toBe(urlOf(refused.pull));

    age();
    const requests = world.watch(repository);
    await announce(repository);
    expect(requests().length).toBeLessThanOrEqual(12);
    expect(requests().filter(({ path }) => /\/(pulls|issues)\/\d/.test(path))).toEqual([]);

    repository.policy = "link-drafts: true";
    await announce(repository);
    expect(draft.record.pullRequestUrl).toBe(urlOf(draft.pull));
  });

  test("takes a pull request that ended in an error, however long ago it was merged", async () => {
    const { pull, record } = world.named(world.newRepository(), merged(60));
    world.tracker.plot("attach_pull_request", { raw: "No", status: 401 });
    await world.server.handle(world.pullEvent(pull));
    world.tracker.plot();
    await announce(pull.repository);
    expect([record.pullRequestUrl, lastCheck(pull).conclusion]).toEqual([urlOf(pull), "success"]);
  });

  test("comes round by itself", async () => {
    const { pull, record } = world.named(world.newRepository());
    const store = await openStore(world.database);
    await store.db
      .updateTable("schedules")
      .set({ ranAt: daysAgo(1) })
      .execute();
    await store.close();
    await until(() => lastCheck(pull));
    expect(record.pullRequestUrl).toBe(urlOf(pull));
    await world.server.idle();
  });

  test("follows a suspension or a removal, whose jobs are dropped", async () => {
    const { failed } = await world.server.jobCounts();
    for (const [state, action] of [
      ["suspended", "suspend"],
      ["removed", "deleted"],
    ]) {
      const { pull, record } = world.named(world.newRepository());
      const [event, before] = [world.pullEvent(pull), installation(pull.repository)];
      before[state] = true;
      await world.server.handle(world.installationEvent(before, action));
      await world.server.handle(event);
      expect([record.pullRequestUrl, await world.server.jobCounts()]).toMatchObject([
        null,
        { failed },
      ]);
      before.suspended = false;
      world.app.install(pull.repository.owner);
      await announce(pull.repository, state === "removed" ? "created" : "unsuspend");
      expect(record.pullRequestUrl).toBe(urlOf(pull));
    }
  });
});

test("SIGTERM drains, a kill loses nothing, and a start makes good a long outage", async () => {
  const args = ["--job-lease-seconds", "1", "--workers", "1"];
  const world = await runningWorld(args);
  const { github, tracker, named, pullEvent } = world;
  const [repository] = github.repositories;
  const attaches = () => tracker.seen.filter((tool) => tool === "attach_pull_request").length;

  // The call outlasts the lease, which is renewed, so that a second instance leaves the job alone.
  const second = await world.start({ args });
  await second.idle();
  const drained = named(repository);
  tracker.plan.delayMs = 2500;
  await world.server.deliver(pullEvent(drained.pull));
  await until(attaches);
  expect((await Promise.all([world.server.stop(), second.stop()])).map(({ code }) => code)).toEqual(
    [0, 0],
  );
  expect([attaches(), lastCheck(drained.pull).conclusion]).toEqual([1, "success"]);
  tracker.plan.delayMs = 0;

  // No sweep would find this one, so only its job can.
  const doomed = await world.start({ args, ownProcess: true });
  await doomed.idle();
  const [killed, before] = [named(repository, merged(60)), attaches()];
  tracker.plot("attach_pull_request", { hang: true });
  await doomed.deliver(pullEvent(killed.pull));
  await until(() => attaches() > before);
  await doomed.stop("SIGKILL");
  tracker.plot();

  const store = await openStore(world.database);
  await store.db
    .updateTable("sweeps")
    .set({ sweptAt: daysAgo(30) })
    .execute();
  await store.db
    .updateTable("bindings")
    .set({ listedAt: daysAgo(30) })
    .execute();
  await store.close();
  const missed = [repository, world.newRepository()].map((one) => named(one, merged(20)));
  const commanded = named(repository, { author: "stranger", body: null, ...merged(60) });
  github.addComment(commanded.pull, "maintainer", `/opentester link ${commanded.record.id}`);

  await (await world.start({ args })).idle();
  for (const { pull, record } of [killed, ...missed, commanded]) {
    expect([record.pullRequestUrl, checksOf(pull).length]).toEqual([urlOf(pull), 1]);
  }
});

test("of several instances, one takes each turn at the periodic sweep", async () => {
  const database = await freshDatabase();
  const stores = [await openStore(database), await openStore(database)];
  const winners = async () => {
    const turns = [...stores, ...stores].map(({ db }) => takeTurn(db, "sweep", 3_600_000));
    return (await Promise.all(turns)).filter(Boolean).length;
  };
  expect([await winners(), await winners()]).toEqual([1, 0]);
  await stores[0].db
    .updateTable("schedules")
    .set({ ranAt: daysAgo(1) })
    .execute();
  expect(await winners()).toBe(1);
  await Promise.all(stores.map((store) => store.close()));
});
