import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  BATCH
} from "./chunk-XSJVMT6X.js";
import {
  sqliteCode
} from "./chunk-JPYEUTPQ.js";
import {
  sql
} from "./chunk-D34D2NDT.js";
import {
  Failure,
  messageOf
} from "./chunk-XC4ZPBWL.js";

// src/store/import/short-transactions.ts
import { setTimeout as sleep } from "node:timers/promises";
var WORK_MS = 250;
var PAUSE_MS = 200;
var MOST_PAUSES = 5;
async function dataVersion(db) {
  const { rows } = await sql`pragma data_version`.execute(db);
  return rows[0]?.data_version;
}
async function letOthersWrite(db, version) {
  for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
    await sleep(PAUSE_MS);
    const before = version;
    if ((version = await dataVersion(db)) === before) return;
  }
}
async function inShortTransactions(db, step) {
  for (; ; ) {
    const { more, version } = await db.transaction().execute(async (tx) => {
      const end = performance.now() + WORK_MS;
      let more2 = await step(tx);
      while (more2 && performance.now() < end) more2 = await step(tx);
      return { more: more2, version: await dataVersion(tx) };
    });
    if (!more) return;
    await letOthersWrite(db, version);
  }
}

// src/store/import/pending.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var LOCK_POLL_MS = 200;
async function tryLock(db) {
  const { default: Database } = await import("better-sqlite3");
  const { rows } = await sql`pragma database_list`.execute(db);
  const path = `${rows[0]?.file ?? ""}-import.lock`;
  let lock;
  try {
    lock = new Database(path, { timeout: 0 });
    lock.exec("pragma journal_mode = memory; begin immediate");
    return lock.close.bind(lock);
  } catch (error) {
    lock?.close();
    if (sqliteCode(error).startsWith("SQLITE_BUSY")) return void 0;
    throw new Failure(
      "unavailable",
      `Cannot lock ${path}: ${messageOf(error)}. Check its permissions.`
    );
  }
}
async function discardPending(db) {
  const range = await db.selectFrom("pendingImport").selectAll().executeTakeFirst();
  if (!range) return;
  await inShortTransactions(db, async (tx) => {
    const hidden = tx.selectFrom("feedback").select("seq").where((eb) => eb.between("seq", range.firstSeq, range.lastSeq)).orderBy("seq");
    await tx.deleteFrom("feedback").where("seq", "in", hidden.limit(BATCH)).execute();
    if (await hidden.limit(1).executeTakeFirst()) return true;
    await tx.deleteFrom("pendingImport").execute();
    return false;
  });
}
async function asOnlyImport(db, task) {
  let release;
  while (!(release = await tryLock(db))) await sleep2(LOCK_POLL_MS);
  try {
    await discardPending(db);
    return await task();
  } catch (error) {
    await discardPending(db).catch(() => void 0);
    throw error;
  } finally {
    release();
  }
}
async function discardKilledImport(db) {
  if (!await db.selectFrom("pendingImport").selectAll().executeTakeFirst()) return;
  const release = await tryLock(db);
  if (release) await discardPending(db).finally(release);
}

export {
  inShortTransactions,
  asOnlyImport,
  discardKilledImport
};
