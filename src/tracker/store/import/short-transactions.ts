import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Db } from "../database.js";

const WORK_MS = 250;
/** A writer that waits for SQLite's lock tries every 50 ms, or later on a busy machine. */
const PAUSE_MS = 200;
const MOST_PAUSES = 5;

/** Changes whenever another connection commits. */
async function dataVersion(db: Db) {
  const { rows } = await sql<{ data_version: number }>`pragma data_version`.execute(db);
  return rows[0]?.data_version;
}

/** Pauses for as long as others keep writing, within a limit, so that a busy server catches up. */
async function letOthersWrite(db: Db, version: number | undefined): Promise<void> {
  for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
    await sleep(PAUSE_MS);
    const before = version;
    if ((version = await dataVersion(db)) === before) return;
  }
}

/** Repeats a small step while it returns true, and lets other processes write in between. */
export async function inShortTransactions(db: Db, step: (tx: Db) => Promise<boolean>) {
  for (;;) {
    const { more, version } = await db.transaction().execute(async (tx) => {
      const end = performance.now() + WORK_MS;
      let more = await step(tx);
      while (more && performance.now() < end) more = await step(tx);
      return { more, version: await dataVersion(tx) };
    });
    if (!more) return;
    await letOthersWrite(db, version);
  }
}
