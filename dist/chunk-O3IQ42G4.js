import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  hasScope
} from "./chunk-QNH6O5IC.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  isSqlite
} from "./chunk-VPJMJ4M6.js";
import {
  expressionBuilder,
  sql
} from "./chunk-6LLEVYMM.js";

// src/tracker/store/write.ts
var may = ({ scopes }, scope) => !scopes || hasScope(scopes, scope);
function write({ db, appId, follows, actor, scopes }, task) {
  async function run(tx) {
    if (!isSqlite(tx)) {
      await tx.selectFrom("apps").select("id").where("id", "=", appId).forNoKeyUpdate().execute();
    }
    return task({ db: tx, appId, follows, actor, scopes, time: now() });
  }
  return db.isTransaction ? run(db) : db.transaction().execute(run);
}

// src/tracker/store/history.ts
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

// src/tracker/store/visible.ts
var pending = expressionBuilder().selectFrom("pendingImport");
var first = pending.select("firstSeq");
var lastOrZero = pending.select(sql`coalesce(max("lastSeq"), 0)`.as("last"));
function outsidePendingImport(column) {
  const seq = sql`+${sql.raw(column)}`;
  return sql`(${seq} > ${lastOrZero} or ${seq} < ${first})`;
}
var isVisible = outsidePendingImport("feedback.seq");

// src/tracker/store/bulk.ts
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

// src/tracker/store/reports/notes.ts
async function addNotes(db, notes) {
  if (notes.length === 0) return;
  const rows = notes.map((note) => ({ ...note, createdAt: note.createdAt ?? now() }));
  await db.insertInto("notes").values(rows).execute();
}

export {
  may,
  write,
  addHistory,
  lastPosition,
  selectEntries,
  entriesOf,
  historyAfter,
  historyOf,
  outsidePendingImport,
  isVisible,
  BATCH,
  inBatches,
  inSnapshot,
  addNotes
};
