import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  now
} from "./chunk-BBR6F2ME.js";

// src/store/recent-work.ts
var KEPT = 200;
async function recordOutcome(db, outcome) {
  const row = {
    ...outcome,
    results: JSON.stringify(outcome.results),
    unfinished: Number(outcome.unfinished),
    updatedAt: now()
  };
  await db.transaction().execute(async (tx) => {
    await tx.insertInto("recentWork").values(row).onConflict(
      (conflict) => conflict.columns(["appId", "repositoryId", "number"]).doUpdateSet(row)
    ).execute();
    const oldestKept = newest(tx, outcome.appId).select("updatedAt").limit(1);
    for (const [unfinished, kept] of [
      [0, KEPT],
      [1, 50 * KEPT]
    ]) {
      await tx.deleteFrom("recentWork").where("appId", "=", outcome.appId).where("unfinished", "=", unfinished).where("updatedAt", "<", oldestKept.offset(kept - 1)).execute();
    }
  });
}
var newest = (db, appId) => db.selectFrom("recentWork").where("appId", "=", appId).orderBy("updatedAt", "desc");
async function listRecentWork(db, appId) {
  const rows = await newest(db, appId).select(["pullRequestUrl", "state", "headline", "results", "updatedAt"]).select(["repositoryId", "number", "unfinished"]).limit(KEPT).execute();
  return rows.map((row) => ({ ...row, results: JSON.parse(row.results) }));
}
async function lastRuns(db, appId, repositoryId) {
  const rows = await newest(db, appId).select(["number", "unfinished", "updatedAt"]).where("repositoryId", "=", repositoryId).execute();
  return new Map(rows.map(({ number, ...run }) => [number, run]));
}

export {
  recordOutcome,
  listRecentWork,
  lastRuns
};
