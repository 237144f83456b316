import type { Kysely } from "kysely";
import type { Logger } from "pino";
import { asFailure } from "../../core/contract/errors.js";
import type { Sql } from "./queue/queue.js";

type Schedules = Pick<Kysely<{ schedules: { name: string; ranAt: string } }>, "insertInto">;

/** True for one caller in each interval, however many instances share the database. */
export async function takeTurn(db: Sql, name: string, intervalMs: number): Promise<boolean> {
  const dueIfBefore = new Date(Date.now() - intervalMs).toISOString();
  const ranAt = new Date().toISOString();
  // Unlike plain SQL, the query builder names the store's schema on PostgreSQL.
  const taken = await (db as Sql & Schedules)
    .insertInto("schedules")
    .values({ name, ranAt })
    .onConflict((on) =>
      on.column("name").doUpdateSet({ ranAt }).where("schedules.ranAt", "<=", dueIfBefore),
    )
    .returning("name")
    .execute();
  return taken.length > 0;
}

const TICK_MS = 5000;

interface Schedule {
  name: string;
  intervalMs: number;
  act: () => Promise<void>;
}

/** Acts once in each interval among all instances. Gives the way to stop. */
export async function startSchedule(db: Sql, { name, intervalMs, act }: Schedule, log: Logger) {
  let hasTurn = false;
  async function tick() {
    try {
      hasTurn ||= await takeTurn(db, name, intervalMs);
      if (hasTurn) await act();
      hasTurn = false;
    } catch (error) {
      const { retryable, message } = asFailure(error);
      log[retryable ? "debug" : "error"](
        { schedule: name, cause: message },
        "The schedule is put off",
      );
    }
  }
  await tick();
  let ticking = Promise.resolve();
  const timer = setInterval(() => void (ticking = ticking.then(tick)), TICK_MS);
  return (): Promise<void> => {
    clearInterval(timer);
    return ticking;
  };
}
