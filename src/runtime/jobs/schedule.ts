import { sql } from "kysely";
import type { Logger } from "pino";
import { messageOf } from "../../core/contract/errors.js";
import type { Sql } from "./queue/queue.js";

/** True for one caller in each interval, however many instances share the database. */
export async function takeTurn(db: Sql, name: string, intervalMs: number): Promise<boolean> {
  const dueIfBefore = new Date(Date.now() - intervalMs).toISOString();
  const { rows } = await sql`
    insert into schedules (name, "ranAt") values (${name}, ${new Date().toISOString()})
    on conflict (name) do update set "ranAt" = excluded."ranAt"
    where schedules."ranAt" <= ${dueIfBefore}
    returning name`.execute(db);
  return rows.length > 0;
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
      log.debug({ schedule: name, cause: messageOf(error) }, "The schedule waits for the database");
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
