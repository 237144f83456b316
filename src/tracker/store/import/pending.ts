// SQLite has one writer at a time, so a large import cannot be one transaction. It reserves a range
// of `seq` in `pendingImport` instead, which hides its reports until all of them are stored.
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { Failure, messageOf } from "../../../core/contract/errors.js";
import { BATCH } from "../bulk.js";
import type { Db } from "../database.js";
import { sqliteCode } from "../sqlite-dialect.js";
import { inShortTransactions } from "./short-transactions.js";

const LOCK_POLL_MS = 200;

/**
 * Takes the lock that lets one import write at a time, if it is free, and gives its release. It is
 * an empty database beside ours, so the operating system frees it when a process is killed.
 */
async function tryLock(db: Db): Promise<(() => void) | undefined> {
  const { default: Database } = await import("better-sqlite3");
  const { rows } = await sql<{ file: string }>`pragma database_list`.execute(db);
  const path = `${rows[0]?.file ?? ""}-import.lock`;
  let lock: InstanceType<typeof Database> | undefined;
  try {
    lock = new Database(path, { timeout: 0 });
    lock.exec("pragma journal_mode = memory; begin immediate");
    return lock.close.bind(lock);
  } catch (error) {
    lock?.close();
    if (sqliteCode(error).startsWith("SQLITE_BUSY")) return undefined;
    throw new Failure(
      "unavailable",
      `Cannot lock ${path}: ${messageOf(error)}. Check its permissions.`,
    );
  }
}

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
  let release;
  while (!(release = await tryLock(db))) await sleep(LOCK_POLL_MS);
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
  const release = await tryLock(db);
  if (release) await discardPending(db).finally(release);
}
