import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/store/export-tables.ts
var EXPORTED = {
  apps: { key: ["id"] },
  tokens: { key: ["id"] },
  feedback: { key: ["seq"] },
  notes: { key: ["seq"] },
  duplicates: { key: ["feedbackId"] },
  claims: { key: ["feedbackId", "claimId"] },
  importKeys: { key: ["feedbackId", "source", "key"] },
  changeRequests: { key: ["seq"] },
  changeRequestFeedback: { key: ["changeRequestId", "feedbackId"] },
  pullRequests: { key: ["appId", "repositoryId", "number"] },
  pullRequestRelations: { key: ["appId", "repositoryId", "number", "kind", "target"] },
  screenshots: { key: ["seq"], large: true },
  statusLinks: { key: ["hash"] },
  testerReplies: { key: ["seq"] },
  history: { key: ["appId", "position"] },
  bindings: { key: ["id"] },
  sweeps: { key: ["bindingId", "repositoryId"] },
  recentWork: { key: ["appId", "repositoryId", "number"] },
  webhooks: { key: ["id"] },
  webhookDeliveries: { key: ["seq"], omit: ["queued"] },
  schedules: { key: ["name"] }
};
var EXPORTED_TABLES = Object.keys(EXPORTED);
var noRows = () => Object.fromEntries(EXPORTED_TABLES.map((table) => [table, 0]));
var untyped = (db) => db;
function lastingRows(db, table) {
  const rows = untyped(db).selectFrom(table);
  if (table !== "tokens") return rows;
  return rows.where(
    "id",
    "not in",
    db.selectFrom("sessions").select("tokenId").where("ownsToken", "=", 1)
  );
}

export {
  EXPORTED,
  EXPORTED_TABLES,
  noRows,
  untyped,
  lastingRows
};
