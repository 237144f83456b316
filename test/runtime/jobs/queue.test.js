import { openQueue } from "../../../src/runtime/jobs/jobs.js";
import { openStore } from "../../../src/tracker/store/open.js";
import { freshDatabase } from "../../support/database.js";
import { until } from "../../support/process.js";
import { onCleanUp } from "../../support/scratch.js";

const HOUR = 3_600_000;
const EMPTY = { waiting: 0, running: 0, failed: 0 };
const BACK_OFF = { as: "retry", delayMs: HOUR, error: "The tracker is down." };
const FAILED = { as: "failed", error: "The tracker is gone." };

/** `brief` shares the jobs, but its leases lapse almost at once. */
async function queues() {
  const store = await openStore(await freshDatabase());
  const queue = await openQueue(store, { name: "jobs", leaseMs: HOUR });
  const brief = await openQueue(store, { name: "jobs", leaseMs: 30 });
  onCleanUp(async () => {
    await Promise.all([queue.close(), brief.close()]);
    await store.close();
  });
  return { store, queue, brief };
}

const next = (queue) => until(async () => (await queue.lease(1))[0]);

async function running(queue, key = "a") {
  await queue.add({ key, payload: 1 });
  return next(queue);
}

test("a job is leased once, and is gone when done", async () => {
  const { queue } = await queues();
  const payload = { text: "'; -- \0 \ud800 日本語 🎉", id: 2 ** 53 - 1, list: [null] };
  await queue.add({ key: `o'k/"鍵"#1`, payload });
  expect(await queue.counts()).toEqual({ ...EMPTY, waiting: 1 });
  const job = await next(queue);
  expect(job).toMatchObject({ key: `o'k/"鍵"#1`, payload, attempts: 0 });
  expect(await queue.lease(5)).toEqual([]);
  expect(await queue.counts()).toEqual({ ...EMPTY, running: 1 });
  await queue.finish(job, { as: "done" });
  expect(await queue.counts()).toEqual(EMPTY);
});

test("a burst collapses into one job with the newest payload", async () => {
  const { queue } = await queues();
  await queue.add({ key: "a", payload: 0 });
  await Promise.all([1, 2, 3].map((payload) => queue.add({ key: "a", payload })));
  expect(await queue.lease(5)).toMatchObject([{ key: "a", payload: 3 }]);
});

test("the longest due goes first, and adding it again keeps its place", async () => {
  const { queue } = await queues();
  for (const key of ["c", "a", "b", "c"]) await queue.add({ key, payload: 1 });
  for (const key of ["c", "a", "b"]) expect(await queue.lease(1)).toMatchObject([{ key }]);
});

test.each([{ as: "done" }, BACK_OFF, { as: "deferred", delayMs: HOUR }, FAILED])(
  "an add during a run that ends as $as causes one more run, after it",
  async (result) => {
    const { queue } = await queues();
    const first = await running(queue);
    await queue.add({ key: "a", payload: 2 });
    expect(await queue.lease(5)).toEqual([]);
    await queue.finish(first, result);
    const second = await next(queue);
    expect(second).toMatchObject({ payload: 2, attempts: 0 });
    await queue.finish(second, { as: "done" });
    expect(await queue.counts()).toEqual(EMPTY);
  },
);

test("a key that waits for its own run, or backs off, holds up no other", async () => {
  const { queue } = await queues();
  await queue.finish(await running(queue, "backing off"), BACK_OFF);
  await running(queue, "busy");
  await queue.add({ key: "busy", payload: 2 });
  await queue.add({ key: "other", payload: 1 });
  expect(await queue.lease(1)).toMatchObject([{ key: "other" }]);
});

test("a retry counts an attempt and a deferral does not", async () => {
  const { queue } = await queues();
  await queue.finish(await running(queue), { ...BACK_OFF, delayMs: 10.5 });
  await queue.finish(await next(queue), { as: "deferred", delayMs: 10 });
  expect(await queue.list("waiting", 5)).toMatchObject([{ attempts: 1, error: BACK_OFF.error }]);
  expect(await next(queue)).toMatchObject({ attempts: 1 });
});

test.each([BACK_OFF, FAILED])("an add after a run ended as $as starts afresh", async (end) => {
  const { queue } = await queues();
  await queue.finish(await running(queue), end);
  expect(await queue.lease(1)).toEqual([]);
  await queue.add({ key: "a", payload: 2 });
  expect(await queue.counts()).toEqual({ ...EMPTY, waiting: 1 });
  expect(await next(queue)).toMatchObject({ payload: 2, attempts: 0 });
});

test("a background add does not keep a job from using up its attempts", async () => {
  const { queue } = await queues();
  await queue.finish(await running(queue), BACK_OFF);
  await queue.add({ key: "a", payload: 2, isBackground: true });
  expect(await next(queue)).toMatchObject({ payload: 2, attempts: 1 });
});

test("failed jobs are listed newest first, and can be revived once", async () => {
  const { queue } = await queues();
  for (const key of ["a", "b", "c"]) {
    await queue.finish(await running(queue, key), { as: "failed", error: `No "${key}" \0` });
  }
  const failed = await queue.list("failed", 2);
  expect(failed.map(({ key }) => key)).toEqual(["c", "b"]);
  expect(failed[0]).toEqual({
    id: expect.any(String),
    key: "c",
    payload: 1,
    tags: [],
    isBackground: false,
    attempts: 1,
    crashes: 0,
    state: "failed",
    error: 'No "c" \0',
    updatedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]{12}Z$/),
  });
  expect(await queue.revive("no such job")).toBe(false);
  expect(await queue.revive(failed[0].id)).toBe(true);
  expect(await queue.revive(failed[0].id)).toBe(false);
  expect(await next(queue)).toMatchObject({ key: "c", attempts: 0 });
});

test("each lapsed lease counts as a crash and no attempt, even if the key was added meanwhile", async () => {
  const { brief } = await queues();
  await running(brief);
  for (const crashes of [1, 2]) {
    await brief.add({ key: "a", payload: crashes });
    expect(await next(brief)).toMatchObject({ crashes, attempts: 0, payload: crashes });
  }
});

test("a crash counts against a suspect only while it runs", async () => {
  const { queue, brief } = await queues();
  await running(brief);
  for (let lapses = 0; lapses < 3; lapses++) await next(brief);
  const onlyLeased = await next(queue);
  expect(onlyLeased.crashes).toBe(2);
  await queue.startSuspect(onlyLeased);
  await queue.finish(onlyLeased, { as: "deferred", delayMs: 0 });
  const started = await next(brief);
  expect(started.crashes).toBe(2);
  await brief.startSuspect(started);
  expect((await next(queue)).crashes).toBe(3);
});

test("crashes are kept until a run ends, and only a person or an event forgives one", async () => {
  const { queue, brief } = await queues();
  await running(brief);
  await next(brief);
  for (let runs = 0; runs < 2; runs++) await brief.startSuspect(await next(brief));
  let job = await next(queue);
  const add = (isBackground) => () => queue.add({ key: "a", payload: 1, isBackground });
  for (const [result, wake, crashes] of [
    [{ as: "deferred", delayMs: HOUR }, add(false), 4],
    [FAILED, add(true), 4],
    [FAILED, add(false), 3],
    [FAILED, () => queue.revive(job.id), 2],
    [BACK_OFF, add(true), 0],
  ]) {
    await queue.finish(job, result);
    await wake();
    job = await next(queue);
    expect(job.crashes).toBe(crashes);
  }
});

test("background jobs go last, unless a live one has collapsed into them", async () => {
  const { queue } = await queues();
  const add = (key, isBackground) => queue.add({ key, payload: 1, isBackground });
  for (const key of ["swept", "commented"]) await add(key, true);
  await add("commented", false);
  await add("opened", false);
  await add("opened", true);
  await Promise.all([add("at once", false), add("at once", true)]);
  for (const key of ["commented", "opened", "at once", "swept"]) {
    expect(await next(queue)).toMatchObject({ key, isBackground: key === "swept" });
  }
});

test("a job keeps every tag that it was given, in any state, until it is gone", async () => {
  const { queue } = await queues();
  const add = (tag) => queue.add({ key: "a", payload: 1, tags: [tag, "all"] });
  await Promise.all([add("1"), add("2")]);
  await add("3");
  const job = await next(queue);
  await queue.tag(job, ["4", "all"]);
  await queue.add({ key: "b", payload: 1, tags: ["other"] });
  await queue.finish(job, FAILED);
  const found = await queue.tagged(["1", "4", "unknown"]);
  expect(found.map(({ tags }) => tags.sort())).toEqual([["1", "2", "3", "4", "all"]]);
  expect(await queue.counts("other")).toEqual({ ...EMPTY, waiting: 1 });

  await queue.discard([job.id, (await queue.tagged(["other"]))[0].id]);
  await queue.add({ key: "a", payload: 1 });
  expect(await queue.tagged(["all", "other"])).toMatchObject([{ key: "b" }]);
});

test("a queue neither sees nor leases another's jobs", async () => {
  const { store, queue } = await queues();
  const other = await openQueue(store, { name: "other", leaseMs: HOUR });
  await other.add({ key: "b", payload: 1, tags: ["tag"] });
  const seen = [queue.lease(5), queue.tagged(["tag"]), queue.list("waiting", 5), queue.counts()];
  expect(await Promise.all(seen)).toEqual([[], [], [], EMPTY]);
  expect(await other.lease(5)).toMatchObject([{ key: "b" }]);
});

test.each([{ as: "done" }, BACK_OFF, FAILED])(
  "finishing as $as does nothing once the lease has passed on",
  async (result) => {
    const { queue, brief } = await queues();
    const stale = await running(brief);
    const current = await next(queue);
    await brief.renew([stale]);
    await brief.finish(stale, result);
    expect(await queue.list("running", 5)).toMatchObject([{ key: "a", crashes: 1 }]);
    await queue.finish(current, { as: "done" });
    expect(await queue.counts()).toEqual(EMPTY);
  },
);

test("only a renewed lease outlasts its first term", async () => {
  const { queue, brief } = await queues();
  await Promise.all(["kept", "dropped"].map((key) => brief.add({ key, payload: 1 })));
  const leased = await brief.lease(2);
  await queue.renew(leased.filter(({ key }) => key === "kept"));
  const freed = await until(() => queue.lease(2).then((jobs) => jobs.length > 0 && jobs));
  expect(freed).toMatchObject([{ key: "dropped" }]);
});

test("renewing a finished job does not delay its job", async () => {
  const { queue } = await queues();
  const job = await running(queue);
  await queue.finish(job, { as: "deferred", delayMs: 0 });
  await queue.renew([job]);
  expect(await next(queue)).toMatchObject({ key: "a" });
});

test("close waits for adds, and an add that cannot be stored is refused", async () => {
  const { store, queue, brief } = await queues();
  const adding = queue.add({ key: "a", payload: 1 });
  await queue.close();
  expect(await brief.counts()).toEqual({ ...EMPTY, waiting: 1 });
  await adding;
  await store.close();
  const late = await Promise.allSettled(["b", "c"].map((key) => brief.add({ key, payload: 1 })));
  expect(late.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
});
