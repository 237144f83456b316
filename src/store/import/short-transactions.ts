import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "../database.js";

const WORK_MS = 250;
/** A writer that waits for SQLite's lock tries every 100 ms, so each gets in during a pause. */
const PAUSE_MS = 120;

/** Repeats a small step while it returns true, and lets other processes write in between. */
export async function inShortTransactions(db: Db, step: (tx: Db) => Promise<boolean>) {
  for (;;) {
    const more = await db.transaction().execute(async (tx) => {
      const end = performance.now() + WORK_MS;
      while (await step(tx)) if (performance.now() > end) return true;
      return false;
    });
    if (!more) return;
    await sleep(PAUSE_MS);
  }
}
