import { freshSqlite } from "../test/support/database.js";
import { postgresPrograms, startPostgres } from "../test/support/postgres.js";
import { bundleQueue } from "../test/support/queue.js";
import { cleanUp, onCleanUp } from "../test/support/scratch.js";
import { ratio, time } from "./measure.js";

const ROUNDS = 201;

export default async function measure() {
  const { openQueue, openStore } = await import(await bundleQueue());

  /** Gives a function that times one lease, and then makes the number that wait whole again. */
  async function leaseAmong(database, waiting) {
    const store = await openStore(database);
    onCleanUp(() => store.close());
    const queue = await openQueue(store, { name: "jobs", leaseMs: 600_000 });
    let keys = 0;
    const add = () => queue.add({ key: `1/${keys++}`, payload: { installation: 1, number: keys } });
    await Promise.all(Array.from({ length: waiting }, add));
    return async () => {
      let job;
      const ms = await time(async () => ([job] = await queue.lease(1)));
      await queue.finish(job, { as: "done" });
      await add();
      return ms;
    };
  }

  async function row(name, fresh) {
    const [many, few] = [
      await leaseAmong(await fresh(), 10_000),
      await leaseAmong(await fresh(), 1000),
    ];
    const value = await ratio(many, few, ROUNDS);
    return { name: `${name}: a lease among 10,000 over among 1,000`, value, unit: "x", atMost: 2 };
  }

  try {
    const rows = [await row("SQLite", freshSqlite)];
    if (!postgresPrograms()) {
      console.log("  PostgreSQL is skipped: its server programs are not installed.");
      return rows;
    }
    const freshServer = async () => (await startPostgres()).url;
    return [...rows, await row("PostgreSQL", freshServer)];
  } finally {
    await cleanUp();
  }
}
