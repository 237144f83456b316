import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/store/history.ts
async function addHistory(writing, changes) {
  if (changes.length === 0) return;
  const { db, appId, actor, time: at } = writing;
  const last = await lastPosition(writing);
  const rows = changes.map(({ details = {}, ...change }, index) => ({
    ...change,
    appId,
    position: last + index + 1,
    at,
    actor,
    details: JSON.stringify(details)
  }));
  await db.insertInto("history").values(rows).execute();
}
async function lastPosition({ db, appId }) {
  const { last } = await db.selectFrom("history").select((eb) => eb.fn.max("position").as("last")).where("appId", "=", appId).executeTakeFirstOrThrow();
  return last ?? 0;
}
var selectEntries = ({ db, appId }) => db.selectFrom("history").select(["position", "at", "actor", "action", "recordId", "details"]).where("appId", "=", appId);
async function entriesOf(query) {
  const rows = await query.execute();
  return rows.map((row) => ({ ...row, details: JSON.parse(row.details) })).sort((a, b) => a.position - b.position);
}
var historyAfter = (reading, position, limit) => entriesOf(
  selectEntries(reading).where("position", ">", position).orderBy("position").limit(limit)
);
var historyOf = (reading, recordIds) => entriesOf(selectEntries(reading).where("recordId", "in", recordIds));

export {
  addHistory,
  lastPosition,
  historyAfter,
  historyOf
};
