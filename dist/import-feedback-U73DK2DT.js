import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  untyped
} from "./chunk-6WUWIBND.js";
import {
  asOnlyImport,
  inShortTransactions
} from "./chunk-JFLAO42H.js";
import {
  addNotes,
  write
} from "./chunk-MP3TOVBO.js";
import {
  BATCH,
  inBatches,
  isVisible
} from "./chunk-XSJVMT6X.js";
import {
  addHistory
} from "./chunk-43OTB5A6.js";
import "./chunk-JPYEUTPQ.js";
import "./chunk-WJT5UJYB.js";
import {
  POSTGRES_SCHEMA
} from "./chunk-LJVN2CCO.js";
import {
  now
} from "./chunk-BBR6F2ME.js";
import {
  sql
} from "./chunk-D34D2NDT.js";
import {
  REPORT_FIELDS
} from "./chunk-XC4ZPBWL.js";

// src/store/import/staging.ts
import { randomUUID } from "node:crypto";
var COLUMNS = [
  ...REPORT_FIELDS,
  "sourceKey",
  "earlierKey",
  "key",
  "source",
  "spareId",
  "minute",
  "notes"
];
function withStaging({ db, dialect }, appId, task) {
  const columns = sql.join(COLUMNS.map((name) => sql`${sql.id(name)} text`));
  const table = (name) => sql.id(dialect === "sqlite" ? "main" : POSTGRES_SCHEMA, name);
  return db.connection().execute(async (db2) => {
    await sql`create temporary table staged (position integer primary key, ${columns})`.execute(db2);
    await sql`create temporary table matched (position integer primary key, "feedbackId" text unique)`.execute(
      db2
    );
    try {
      return await task({ db: db2, dialect, appId, table });
    } finally {
      await sql`drop table staged`.execute(db2);
      await sql`drop table matched`.execute(db2);
    }
  });
}
async function stage({ db, dialect }, reports) {
  const time = now();
  for await (const batch of inBatches(reports)) {
    const rows = batch.map((report) => ({
      ...report,
      id: report.id ?? randomUUID(),
      spareId: report.id && randomUUID(),
      minute: report.createdAt?.slice(0, 16),
      createdAt: report.createdAt ?? report.updatedAt ?? time,
      updatedAt: report.updatedAt ?? report.createdAt ?? time,
      notes: report.notes.length > 0 ? JSON.stringify(report.notes) : void 0
    }));
    await untyped(db.withoutPlugins()).insertInto("staged").values(rows).execute();
  }
  if (dialect === "postgres") await sql`analyze staged`.execute(db);
}
var isFresh = sql`not exists (select 1 from matched where matched.position = staged.position)`;

// src/store/import/copy.ts
var COPIED = sql.join([...REPORT_FIELDS, "sourceKey"].map((name) => sql.id(name)));
async function stagedPositions({ db }, only) {
  const { rows } = await sql`
    select min(position) as first, max(position) as last from staged
    where ${only ? isFresh : sql`true`}`.execute(db);
  return rows[0]?.first === null ? void 0 : rows[0];
}
async function copyRows(staging, { first, last }, { fileSource, seqOffset }) {
  const { db, appId } = staging;
  const inRange = sql`staged.position between ${first} and ${last}`;
  const [seq, seqValue] = seqOffset === void 0 ? [sql``, sql``] : [sql`, seq`, sql`, position + ${seqOffset}`];
  const { numAffectedRows } = await sql`
    insert into ${staging.table("feedback")} (${COPIED}, "appId" ${seq})
    select ${COPIED}, ${appId} ${seqValue} from staged
    where ${inRange} and ${isFresh} order by position`.execute(db);
  await sql`
    insert into ${staging.table("importKeys")} ("feedbackId", source, key)
    select coalesce(matched."feedbackId", id), coalesce(source, ${fileSource}), key
    from staged left join matched on matched.position = staged.position
    where ${inRange} and key is not null`.execute(db);
  const { rows } = await sql`
    select id, "createdAt", notes from staged
    where ${inRange} and notes is not null and ${isFresh} order by position`.execute(db);
  for (const { id: feedbackId, createdAt, notes } of rows) {
    const texts = JSON.parse(notes);
    await addNotes(
      db,
      texts.map((text) => ({ feedbackId, author: "import", text, createdAt }))
    );
  }
  return Number(numAffectedRows);
}

// src/store/import/known-rows.ts
import { hash, randomUUID as randomUUID2 } from "node:crypto";
var sameTitle = sql`feedback.title = s.title`;
var notAtAnotherTime = sql`(s.minute is null or s.minute = substr(feedback."createdAt", 1, 16))`;
var sameTimeAndText = sql`(s.minute is not null and s.description <> '' and s.description = feedback.description)`;
var inApp = ({ appId }) => sql`feedback."appId" = ${appId} and ${isVisible}`;
var joinedByKey = (staging) => sql`
  staged s cross join ${staging.table("importKeys")} k cross join ${staging.table("feedback")}
  where k.key = s.key and feedback.id = k."feedbackId" and ${inApp(staging)}`;
async function sourceOfFile(staging, path) {
  const prefix = `file:${hash("sha256", path ?? randomUUID2(), "base64url").slice(0, 11)}:`;
  const { rows } = await sql`
    select k.source, count(distinct s.position) as shared, count(distinct
      case when ${notAtAnotherTime} and (${sameTitle} or ${sameTimeAndText}) then s.position end) as same
    from ${joinedByKey(staging)} and s.source is null and k.source like 'file:%'
    group by k.source order by same desc, k.source`.execute(staging.db);
  const earlier = rows.find(
    ({ source, shared, same }) => 2 * same + Number(source.startsWith(prefix)) >= shared
  );
  return earlier?.source ?? prefix + randomUUID2().slice(0, 8);
}
async function match(staging, fileSource) {
  const pair = async (rows) => {
    const { numAffectedRows } = await sql`
      insert into matched select s.position, feedback.id from ${rows}
      on conflict do nothing`.execute(staging.db);
    return Number(numAffectedRows);
  };
  const by = (stored, staged) => sql`
    staged s cross join ${staging.table("feedback")}
    where feedback.${sql.id(stored)} = s.${sql.id(staged)} and ${inApp(staging)}`;
  const byKey = sql`${joinedByKey(staging)} and k.source = coalesce(s.source, ${fileSource})`;
  const underNoOtherKey = sql`(s.source is null or not exists (
    select 1 from ${staging.table("importKeys")} k
    where k."feedbackId" = feedback.id and k.source = s.source and k.key <> s.key))`;
  await pair(sql`${by("id", "id")} and s."spareId" is not null`);
  await pair(sql`${byKey} and ${sameTitle} and (s.source is not null or ${notAtAnotherTime})`);
  await pair(sql`${by("sourceKey", "sourceKey")} and ${underNoOtherKey}`);
  await pair(sql`${by("sourceKey", "earlierKey")} and ${underNoOtherKey}`);
  return pair(sql`${byKey} and ${notAtAnotherTime}`);
}
async function dropKnownRows(staging, path) {
  const { db, appId } = staging;
  const fileSource = await sourceOfFile(staging, path);
  const retitled = await match(staging, fileSource);
  await sql`
    delete from staged where exists (
      select 1 from matched m where m.position = staged.position and (staged.key is null or exists (
        select 1 from ${staging.table("importKeys")} k
        where k."feedbackId" = m."feedbackId" and k.key = staged.key
          and k.source = coalesce(staged.source, ${fileSource}))))`.execute(db);
  const stored = (column) => sql`
    select 1 from ${staging.table("feedback")}
    where feedback.${sql.id(column)} = staged.${sql.id(column)} and ${isVisible}`;
  const wordsAreStored = sql`exists (${stored("sourceKey")} and feedback."appId" = ${appId})`;
  await sql`delete from staged where key is null and ${wordsAreStored}`.execute(db);
  await sql`update staged set "sourceKey" = null where key is not null and ${wordsAreStored}`.execute(
    db
  );
  await sql`update staged set id = "spareId" where "spareId" is not null and exists (${stored("id")})`.execute(
    db
  );
  const { rows } = await sql`select count(*) as fresh from staged where ${isFresh}`.execute(db);
  return { fileSource, fresh: rows[0]?.fresh ?? 0, retitled };
}

// src/store/import/import-feedback.ts
var POSTGRES_LOCK = 7162534915;
function copier(staging, all, remaining, { onStored }) {
  let [first, stored] = [all.first, 0];
  return async (db, seqOffset) => {
    const positions = { first, last: first + BATCH - 1 };
    stored += await copyRows({ ...staging, db }, positions, { ...remaining, seqOffset });
    onStored?.(stored, remaining.fresh);
    return (first += BATCH) <= all.last;
  };
}
async function addSummary(db, appId, count) {
  if (count === 0) return;
  await write(
    { db, appId, actor: "local" },
    (writing) => addHistory(writing, [{ action: "feedback.imported", recordId: null, details: { count } }])
  );
}
function storeInPostgres(staging, settings) {
  return staging.db.transaction().execute(async (tx) => {
    const inside = { ...staging, db: tx };
    await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(tx);
    const remaining = await dropKnownRows(inside, settings.path);
    const all = await stagedPositions(inside);
    const copyNext = all && copier(inside, all, remaining, settings);
    while (await copyNext?.(tx)) ;
    await addSummary(tx, staging.appId, remaining.fresh);
    return remaining;
  });
}
async function reserve(staging, remaining) {
  const fresh = await stagedPositions(staging, "fresh");
  if (!fresh) return void 0;
  return staging.db.transaction().execute(async (tx) => {
    const { highest } = await tx.selectFrom("feedback").select((eb) => eb.fn.max("seq").as("highest")).executeTakeFirstOrThrow();
    const seqOffset = (highest ?? 0) + 1 - fresh.first;
    const range = { firstSeq: fresh.first + seqOffset, lastSeq: fresh.last + seqOffset };
    await tx.insertInto("pendingImport").values(range).execute();
    const lastRow = { first: fresh.last, last: fresh.last };
    await copyRows({ ...staging, db: tx }, lastRow, { ...remaining, seqOffset });
    await sql`delete from staged where position = ${fresh.last}`.execute(tx);
    return seqOffset;
  });
}
function storeInSqlite(staging, settings) {
  const { db, appId } = staging;
  return asOnlyImport(db, async () => {
    const remaining = await dropKnownRows(staging, settings.path);
    const seqOffset = await reserve(staging, remaining);
    const all = await stagedPositions(staging);
    const copyNext = all && copier(staging, all, remaining, settings);
    if (copyNext) await inShortTransactions(db, (tx) => copyNext(tx, seqOffset));
    await db.transaction().execute(async (tx) => {
      await tx.deleteFrom("pendingImport").execute();
      await addSummary(tx, appId, remaining.fresh);
    });
    return remaining;
  });
}
function importFeedback(store, appId, reports, settings) {
  return withStaging(store, appId, async (staging) => {
    await stage(staging, reports);
    const storeRows = store.dialect === "sqlite" ? storeInSqlite : storeInPostgres;
    const { fresh, retitled } = await (settings.dryRun ? dropKnownRows(staging, settings.path) : storeRows(staging, settings));
    return { imported: fresh, retitled };
  });
}
export {
  importFeedback
};
