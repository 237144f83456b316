import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  now
} from "./chunk-N2KIZT3I.js";

// src/tracker/store/access/recent-work.ts
var KEPT = 200;
var NO_RESULTS = "[]";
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
    const isAlike = (eb) => eb("appId", "=", row.appId).and("unfinished", "=", row.unfinished).and("results", row.results === NO_RESULTS ? "=" : "!=", NO_RESULTS);
    const oldestKept = newest(tx, row.appId).select("updatedAt").where(isAlike).limit(1).offset((outcome.unfinished ? 50 * KEPT : KEPT) - 1);
    await tx.deleteFrom("recentWork").where(isAlike).where("updatedAt", "<", oldestKept).execute();
  });
}
var newest = (db, appId) => db.selectFrom("recentWork").where("appId", "=", appId).orderBy("updatedAt", "desc");
async function listRecentWork(db, appId) {
  const rows = await newest(db, appId).select(["pullRequestUrl", "state", "headline", "results", "updatedAt"]).select(["repositoryId", "number", "unfinished"]).limit(3 * KEPT).execute();
  const runs = rows.map((row) => ({
    ...row,
    results: JSON.parse(row.results)
  }));
  const ids = runs.flatMap(({ results }) => results.map((one) => one.continuedAs ?? one.id));
  const query = db.selectFrom("changeRequests").select(["id", "appId", "stage"]);
  const found = ids.length > 0 ? await query.where("id", "in", ids).execute() : [];
  const stages = new Map(
    found.filter((one) => one.appId === appId).map((one) => [one.id, one.stage])
  );
  return runs.map((run) => ({
    ...run,
    results: run.results.map((one) => ({ ...one, stage: stages.get(one.continuedAs ?? one.id) }))
  }));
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
