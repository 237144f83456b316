// SQLite has one writer at a time, so a large import cannot be one transaction. It reserves a range
// of `seq` in `pendingImport` instead, which hides its reports until all of them are stored.
import { setTimeout as sleep } from "node:timers/promises";
import { openLockFile } from "../../../runtime/sqlite.js";
import { BATCH } from "../bulk.js";
import type { Db } from "../database.js";
import { inShortTransactions } from "./short-transactions.js";

const LOCK_POLL_MS = 200;

/** Deletes the hidden reports from the lowest up: while the highest stays, SQLite numbers past it. */
async function discardPending(db: Db): Promise<void> {
  const range = await db.selectFrom("pendingImport").selectAll().executeTakeFirst();
  if (!range) return;
  await inShortTransactions(db, async (tx) => {
    const hidden = tx
      .selectFrom("feedback")
      .select("seq")
      .where((eb) => eb.between("seq", range.firstSeq, range.lastSeq))
      .orderBy("seq");
    await tx.deleteFrom("feedback").where("seq", "in", hidden.limit(BATCH)).execute();
    if (await hidden.limit(1).executeTakeFirst()) return true;
    await tx.deleteFrom("pendingImport").execute();
    return false;
  });
}

/** Runs a task as the only import, with no hidden reports left from another. */
export async function asOnlyImport<T>(db: Db, task: () => Promise<T>): Promise<T> {
  const lock = await openLockFile(db, "import");
  let release;
  while (!(release = lock.tryExclusive())) await sleep(LOCK_POLL_MS);
  try {
    await discardPending(db);
    return await task();
  } catch (error) {
    // If this fails too, as on a full disk, the reports stay hidden until a later try.
    await discardPending(db).catch(() => undefined);
    throw error;
  } finally {
    release();
  }
}

/** Deletes what a killed import left. An import that is running is left alone. */
export async function discardKilledImport(db: Db): Promise<void> {
  if (!(await db.selectFrom("pendingImport").selectAll().executeTakeFirst())) return;
  const release = (await openLockFile(db, "import")).tryExclusive();
  if (release) await discardPending(db).finally(release);
}
