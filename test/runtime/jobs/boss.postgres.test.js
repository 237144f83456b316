import PgBoss from "pg-boss";
import { openQueue } from "../../../src/runtime/jobs/jobs.js";
import { openStore } from "../../../src/tracker/store/open.js";
import { freshPostgres } from "../../support/database.js";
import { query, startPostgres } from "../../support/postgres.js";
import { onCleanUp } from "../../support/scratch.js";

const SCHEMA = "opentester_link_jobs";

async function open(url) {
  const store = await openStore(url);
  onCleanUp(() => store.close());
  return openQueue(store, { name: "jobs", leaseMs: 600_000 });
}

test("many first starts at once install pg-boss once, and no job table of our own", async () => {
  const url = await freshPostgres();
  const queues = await Promise.all(Array.from({ length: 6 }, () => open(url)));
  await Promise.all(queues.map((queue, key) => queue.add({ key: String(key), payload: 1 })));
  expect(await queues[0].counts()).toMatchObject({ waiting: 6 });
  expect(await query(url, "select to_regclass('opentester_link.jobs')")).toEqual([
    { to_regclass: null },
  ]);
});

test("instances that add the same keys in any order, and renew them, never deadlock", async () => {
  const url = await freshPostgres();
  const queues = [await open(url), await open(url), await open(url)];
  const keys = Array.from({ length: 40 }, (_, key) => String(key));
  const churn = async (queue, index) => {
    for (let round = 0; round < 15; round++) {
      const order = (index + round) % 2 ? keys : keys.toReversed();
      await Promise.all(order.map((key) => queue.add({ key, payload: round })));
      const leased = await queue.lease(10);
      await queue.renew(leased.toReversed());
      await Promise.all(leased.map((job) => queue.finish(job, { as: "done" })));
    }
  };
  await Promise.all(queues.map(churn));
  const deadlocks =
    "select deadlocks::int from pg_stat_database where datname = current_database()";
  expect(await query(url, deadlocks)).toEqual([{ deadlocks: 0 }]);
});

test("even pg-boss's own maintenance drops no waiting or failed job", async () => {
  const url = await freshPostgres();
  const queue = await open(url);
  await queue.add({ key: "failed", payload: 1 });
  await queue.finish((await queue.lease(1))[0], { as: "failed", error: "No." });
  await queue.add({ key: "waiting", payload: 1 });
  const aged = ["created_on", "start_after", "keep_until", "completed_on"].map(
    (column) => `${column} = ${column} - interval '10 years'`,
  );
  await query(url, `update ${SCHEMA}.job set ${aged.join()}`);
  const boss = new PgBoss({ connectionString: url, schema: SCHEMA, schedule: false });
  await (await boss.start()).maintain();
  await boss.stop({ graceful: false });
  expect(await queue.counts()).toEqual({ waiting: 1, running: 0, failed: 1 });
});

test("a fetch that fails is not taken for an empty queue", async () => {
  const url = await freshPostgres();
  const queue = await open(url);
  await queue.lease(1);
  await query(url, `alter table ${SCHEMA}.job rename policy to renamed`);
  await expect(queue.lease(1)).rejects.toThrow(/policy/);
  expect(await queue.counts()).toMatchObject({ waiting: 0 });
});

test.each([
  ["a newer version wrote it", `update ${SCHEMA}.version set version = 25`],
  ["it holds other tables", `drop table ${SCHEMA}.version`],
])("the schema is refused when %s", async (why, change) => {
  const url = await freshPostgres();
  await open(url);
  await query(url, change);
  await expect(open(url)).rejects.toThrow(`${why}. It was left untouched.`);
});

test("jobs and leases outlive a crash of the server", async () => {
  const server = await startPostgres();
  const queue = await open(server.url);
  await queue.add({ key: "running", payload: 1 });
  const [job] = await queue.lease(1);
  await queue.add({ key: "waiting", payload: 1 });
  await server.stop();
  const refused = await Promise.allSettled([
    queue.add({ key: "late", payload: 1 }),
    queue.lease(1),
  ]);
  expect(refused).toMatchObject(Array(2).fill({ reason: { code: "unavailable" } }));
  await server.start();
  await queue.finish(job, { as: "done" });
  expect(await queue.lease(5)).toMatchObject([{ key: "waiting" }]);
  expect(await queue.counts()).toEqual({ waiting: 0, running: 1, failed: 0 });
});
