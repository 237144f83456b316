// Which of a file's rows the app already has. In the SQL, `s` is a staged row and `k` a stored key.
// A cross join makes SQLite start from the file's rows, and look each one up.
import { hash, randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { isVisible } from "../visible.js";
import { isFresh, type Staging } from "./staging.js";

const sameTitle = sql`feedback.title = s.title`;
const notAtAnotherTime = sql`(s.minute is null or s.minute = substr(feedback."createdAt", 1, 16))`;
const sameTimeAndText = sql`(s.minute is not null and s.description <> '' and s.description = feedback.description)`;

const inApp = ({ appId }: Staging) => sql`feedback."appId" = ${appId} and ${isVisible}`;

const joinedByKey = (staging: Staging) => sql`
  staged s cross join ${staging.table("importKeys")} k cross join ${staging.table("feedback")}
  where k.key = s.key and feedback.id = k."feedbackId" and ${inApp(staging)}`;

/**
 * A number such as 7 identifies a row only within its source, and exports are saved under any name.
 * So the file is taken for a new copy of an earlier one if at least half of the keys that they share
 * stand for the same reports. Having the same path counts as half of such a key.
 */
async function sourceOfFile(staging: Staging, path: string | undefined): Promise<string> {
  const prefix = `file:${hash("sha256", path ?? randomUUID(), "base64url").slice(0, 11)}:`;
  const { rows } = await sql<{ source: string; shared: number; same: number }>`
    select k.source, count(distinct s.position) as shared, count(distinct
      case when ${notAtAnotherTime} and (${sameTitle} or ${sameTimeAndText}) then s.position end) as same
    from ${joinedByKey(staging)} and s.source is null and k.source like 'file:%'
    group by k.source order by same desc, k.source`.execute(staging.db);
  const earlier = rows.find(
    ({ source, shared, same }) => 2 * same + Number(source.startsWith(prefix)) >= shared,
  );
  return earlier?.source ?? prefix + randomUUID().slice(0, 8);
}

/** Fills `matched`, by the surest signs first. Gives the number of rows that only their key gave away. */
async function match(staging: Staging, fileSource: string): Promise<number> {
  const pair = async (rows: RawBuilder<unknown>) => {
    const { numAffectedRows } = await sql`
      insert into matched select s.position, feedback.id from ${rows}
      on conflict do nothing`.execute(staging.db);
    return Number(numAffectedRows);
  };
  const by = (stored: string, staged: string) => sql`
    staged s cross join ${staging.table("feedback")}
    where feedback.${sql.id(stored)} = s.${sql.id(staged)} and ${inApp(staging)}`;
  const byKey = sql`${joinedByKey(staging)} and k.source = coalesce(s.source, ${fileSource})`;
  // APP-9 is not APP-1, though it has the same words. A sheet's own numbers do shift.
  const underNoOtherKey = sql`(s.source is null or not exists (
    select 1 from ${staging.table("importKeys")} k
    where k."feedbackId" = feedback.id and k.source = s.source and k.key <> s.key))`;

  await pair(sql`${by("id", "id")} and s."spareId" is not null`);
  await pair(sql`${byKey} and ${sameTitle} and (s.source is not null or ${notAtAnotherTime})`);
  await pair(sql`${by("sourceKey", "sourceKey")} and ${underNoOtherKey}`);
  await pair(sql`${by("sourceKey", "earlierKey")} and ${underNoOtherKey}`);
  return pair(sql`${byKey} and ${notAtAnotherTime}`);
}

export interface Remaining {
  /** The source of the keys that came without one. */
  fileSource: string;
  /** How many rows are new. */
  fresh: number;
  /** How many are known by their key, and have another title than their report. */
  retitled: number;
}

/** Leaves in `staged` the new rows, and the matched ones whose key is not stored yet. */
export async function dropKnownRows(
  staging: Staging,
  path: string | undefined,
): Promise<Remaining> {
  const { db, appId } = staging;
  const fileSource = await sourceOfFile(staging, path);
  const retitled = await match(staging, fileSource);
  await sql`
    delete from staged where exists (
      select 1 from matched m where m.position = staged.position and (staged.key is null or exists (
        select 1 from ${staging.table("importKeys")} k
        where k."feedbackId" = m."feedbackId" and k.key = staged.key
          and k.source = coalesce(staged.source, ${fileSource}))))`.execute(db);

  const stored = (column: string) => sql`
    select 1 from ${staging.table("feedback")}
    where feedback.${sql.id(column)} = staged.${sql.id(column)} and ${isVisible}`;
  // A new row may have the words of a stored report. If it has a key, that alone identifies it.
  const wordsAreStored = sql`exists (${stored("sourceKey")} and feedback."appId" = ${appId})`;
  await sql`delete from staged where key is null and ${wordsAreStored}`.execute(db);
  await sql`update staged set "sourceKey" = null where key is not null and ${wordsAreStored}`.execute(
    db,
  );
  // A report keeps the ID that it came with, unless another app has it.
  await sql`update staged set id = "spareId" where "spareId" is not null and exists (${stored("id")})`.execute(
    db,
  );

  const { rows } = await sql<{
    fresh: number;
  }>`select count(*) as fresh from staged where ${isFresh}`.execute(db);
  return { fileSource, fresh: rows[0]?.fresh ?? 0, retitled };
}
