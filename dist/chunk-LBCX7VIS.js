import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  BATCH
} from "./chunk-O3IQ42G4.js";
import {
  openLockFile
} from "./chunk-VPJMJ4M6.js";
import {
  sql
} from "./chunk-6LLEVYMM.js";

// src/tracker/store/import/short-transactions.ts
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

// src/tracker/store/import/pending.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var LOCK_POLL_MS = 200;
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
  const lock = await openLockFile(db, "import");
  let release;
  while (!(release = lock.tryExclusive())) await sleep2(LOCK_POLL_MS);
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
  const release = (await openLockFile(db, "import")).tryExclusive();
  if (release) await discardPending(db).finally(release);
}

export {
  inShortTransactions,
  asOnlyImport,
  discardKilledImport
};
