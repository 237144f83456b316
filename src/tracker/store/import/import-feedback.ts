import { sql } from "kysely";
import type { ImportedFeedback } from "../../../core/contract/imported-feedback.js";
import { REPORT_FIELDS } from "../../../core/contract/records.js";
import { BATCH } from "../bulk.js";
import { type Db, isSqlite, type Store } from "../database.js";
import { addHistory } from "../history.js";
import { addNotes } from "../reports/notes.js";
import { write } from "../write.js";
import { dropKnownRows, type Remaining } from "./known-rows.js";
import { asOnlyImport } from "./pending.js";
import { inShortTransactions } from "./short-transactions.js";
import { isFresh, stage, type Staging, withStaging } from "./staging.js";

const COPIED = sql.join([...REPORT_FIELDS, "sourceKey"].map((name) => sql.id(name)));

/** Positions in `staged`, both included. */
interface Positions {
  first: number;
  last: number;
}

/** From the first to the last row that is staged, or that is staged and new. */
async function stagedPositions({ db }: Staging, only?: "fresh"): Promise<Positions | undefined> {
  const { rows } = await sql<Positions | { first: null }>`
    select min(position) as first, max(position) as last from staged
    where ${only ? isFresh : sql`true`}`.execute(db);
  return rows[0]?.first === null ? undefined : rows[0];
}

/**
 * Copies staged rows into the store, with their keys and notes, and gives the number of new reports.
 * With `seqOffset`, a report's `seq` is that plus its position.
 */
async function copyRows(
  staging: Staging,
  { first, last }: Positions,
  { fileSource, seqOffset }: { fileSource: string; seqOffset?: number },
): Promise<number> {
  const { db, appId } = staging;
  const inRange = sql`staged.position between ${first} and ${last}`;
  const [seq, seqValue] =
    seqOffset === undefined ? [sql``, sql``] : [sql`, seq`, sql`, position + ${seqOffset}`];
  const { numAffectedRows } = await sql`
    insert into ${staging.table("feedback")} (${COPIED}, "appId" ${seq})
    select ${COPIED}, ${appId} ${seqValue} from staged
    where ${inRange} and ${isFresh} order by position`.execute(db);
  await sql`
    insert into ${staging.table("importKeys")} ("feedbackId", source, key)
    select coalesce(matched."feedbackId", id), coalesce(source, ${fileSource}), key
    from staged left join matched on matched.position = staged.position
    where ${inRange} and key is not null`.execute(db);
  const { rows } = await sql<{ id: string; createdAt: string; notes: string }>`
    select id, "createdAt", notes from staged
    where ${inRange} and notes is not null and ${isFresh} order by position`.execute(db);
  for (const { id: feedbackId, createdAt, notes } of rows) {
    const texts = JSON.parse(notes) as string[];
    await addNotes(
      db,
      texts.map((text) => ({ feedbackId, author: "import", text, createdAt })),
    );
  }
  return Number(numAffectedRows);
}

const POSTGRES_LOCK = 7_162_534_915;

export interface ImportSettings {
  dryRun: boolean;
  /** The file's full path, which helps to tell whose keys it has. */
  path?: string | undefined;
  onStored?: (stored: number, total: number) => void;
}

/** Gives a function that copies the next rows, and says whether any are left. */
function copier(
  staging: Staging,
  all: Positions,
  remaining: Remaining,
  { onStored }: ImportSettings,
) {
  let [first, stored] = [all.first, 0];
  return async (db: Db, seqOffset?: number) => {
    const positions = { first, last: first + BATCH - 1 };
    stored += await copyRows({ ...staging, db }, positions, { ...remaining, seqOffset });
    onStored?.(stored, remaining.fresh);
    return (first += BATCH) <= all.last;
  };
}

async function addSummary(db: Db, appId: string, count: number): Promise<void> {
  if (count === 0) return;
  await write({ db, appId, actor: "local" }, (writing) =>
    addHistory(writing, [{ action: "feedback.imported", recordId: null, details: { count } }]),
  );
}

/** One transaction, which holds up only other imports. */
function storeInPostgres(staging: Staging, settings: ImportSettings) {
  return staging.db.transaction().execute(async (tx) => {
    const inside = { ...staging, db: tx };
    await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(tx);
    const remaining = await dropKnownRows(inside, settings.path);
    const all = await stagedPositions(inside);
    const copyNext = all && copier(inside, all, remaining, settings);
    while (await copyNext?.(tx));
    // Last, since it takes the lock that the app's other writers need.
    await addSummary(tx, staging.appId, remaining.fresh);
    return remaining;
  });
}

/** Hides a range of `seq` for the new rows, and gives the distance from a row's position to its `seq`. */
async function reserve(staging: Staging, remaining: Remaining): Promise<number | undefined> {
  const fresh = await stagedPositions(staging, "fresh");
  if (!fresh) return undefined;
  return staging.db.transaction().execute(async (tx) => {
    const { highest } = await tx
      .selectFrom("feedback")
      .select((eb) => eb.fn.max<number | null>("seq").as("highest"))
      .executeTakeFirstOrThrow();
    const seqOffset = (highest ?? 0) + 1 - fresh.first;
    const range = { firstSeq: fresh.first + seqOffset, lastSeq: fresh.last + seqOffset };
    await tx.insertInto("pendingImport").values(range).execute();
    // With the last row in place, reports that arrive meanwhile are numbered after the range.
    const lastRow = { first: fresh.last, last: fresh.last };
    await copyRows({ ...staging, db: tx }, lastRow, { ...remaining, seqOffset });
    await sql`delete from staged where position = ${fresh.last}`.execute(tx);
    return seqOffset;
  });
}

/** Many short transactions, the last of which shows all the reports at once. See pending.ts. */
function storeInSqlite(staging: Staging, settings: ImportSettings) {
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

/** Adds the reports that the app lacks, all or none. Every row is checked before any is stored. */
export function importFeedback(
  store: Store,
  appId: string,
  reports: AsyncIterable<ImportedFeedback>,
  settings: ImportSettings,
): Promise<{ imported: number; retitled: number }> {
  return withStaging(store, appId, async (staging) => {
    await stage(staging, reports);
    const storeRows = isSqlite(store.db) ? storeInSqlite : storeInPostgres;
    const { fresh, retitled } = await (settings.dryRun
      ? dropKnownRows(staging, settings.path)
      : storeRows(staging, settings));
    return { imported: fresh, retitled };
  });
}
