import { sql } from "kysely";
import { REPORT_FIELDS } from "../../contract/records.js";
import { addNotes } from "../notes.js";
import { isFresh, type Staging } from "./staging.js";

const COPIED = sql.join([...REPORT_FIELDS, "sourceKey"].map((name) => sql.id(name)));

/** Positions in `staged`, both included. */
export interface Positions {
  first: number;
  last: number;
}

/** From the first to the last row that is staged, or that is staged and new. */
export async function stagedPositions(
  { db }: Staging,
  only?: "fresh",
): Promise<Positions | undefined> {
  const { rows } = await sql<Positions | { first: null }>`
    select min(position) as first, max(position) as last from staged
    where ${only ? isFresh : sql`true`}`.execute(db);
  return rows[0]?.first === null ? undefined : rows[0];
}

/**
 * Copies staged rows into the store, with their keys and notes, and gives the number of new reports.
 * With `seqOffset`, a report's `seq` is that plus its position.
 */
export async function copyRows(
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
