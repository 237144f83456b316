import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  expressionBuilder,
  sql
} from "./chunk-D34D2NDT.js";

// src/store/visible.ts
var pending = expressionBuilder().selectFrom("pendingImport");
var first = pending.select("firstSeq");
var lastOrZero = pending.select(sql`coalesce(max("lastSeq"), 0)`.as("last"));
function outsidePendingImport(column) {
  const seq = sql`+${sql.raw(column)}`;
  return sql`(${seq} > ${lastOrZero} or ${seq} < ${first})`;
}
var isVisible = outsidePendingImport("feedback.seq");

// src/store/bulk.ts
var BATCH = 200;
async function* inBatches(items) {
  let batch = [];
  for await (const item of items) {
    if (batch.push(item) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
function inSnapshot({ db }, task) {
  return db.transaction().setAccessMode("read only").setIsolationLevel("repeatable read").execute(task);
}

export {
  outsidePendingImport,
  isVisible,
  BATCH,
  inBatches,
  inSnapshot
};
