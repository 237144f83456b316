import type { Logger } from "pino";
import { messageOf } from "../contract/errors.js";
import type { Db } from "../store/database.js";
import { takeTurn } from "../store/schedules.js";

const TICK_MS = 5000;

interface Schedule {
  name: string;
  intervalMs: number;
  act: () => Promise<void>;
}

/** Acts once in each interval among all instances. Gives the way to stop. */
export async function startSchedule(db: Db, { name, intervalMs, act }: Schedule, log: Logger) {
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
