import type { Action, Actor } from "./tables.js";
import type { ReadAccess, WriteAccess } from "./write.js";

/** What happened to a record. */
export interface Change {
  action: Action;
  /** A report's or a change request's ID. Null for an import, which is one entry. */
  recordId: string | null;
  details?: Record<string, string | number | boolean | null | undefined>;
}

export interface HistoryEntry extends Required<Change> {
  /** 1, 2, 3 and so on within an app, in the order of commits. */
  position: number;
  at: string;
  actor: Actor;
}

export async function addHistory(writing: WriteAccess, changes: Change[]): Promise<void> {
  if (changes.length === 0) return;
  const { db, appId, actor, time: at } = writing;
  const last = await lastPosition(writing);
  const rows = changes.map(({ details = {}, ...change }, index) => ({
    ...change,
    appId,
    position: last + index + 1,
    at,
    actor,
    details: JSON.stringify(details),
  }));
  await db.insertInto("history").values(rows).execute();
}

/** The position of the newest entry, or 0. */
export async function lastPosition({ db, appId }: ReadAccess): Promise<number> {
  const { last } = await db
    .selectFrom("history")
    .select((eb) => eb.fn.max<number | null>("position").as("last"))
    .where("appId", "=", appId)
    .executeTakeFirstOrThrow();
  return last ?? 0;
}

export const selectEntries = ({ db, appId }: ReadAccess) =>
  db
    .selectFrom("history")
    .select(["position", "at", "actor", "action", "recordId", "details"])
    .where("appId", "=", appId);

export async function entriesOf(query: ReturnType<typeof selectEntries>): Promise<HistoryEntry[]> {
  const rows = await query.execute();
  return rows
    .map((row) => ({ ...row, details: JSON.parse(row.details) as HistoryEntry["details"] }))
    .sort((a, b) => a.position - b.position);
}

/** The next entries after a position, oldest first. None can appear before them later. */
export const historyAfter = (reading: ReadAccess, position: number, limit: number) =>
  entriesOf(
    selectEntries(reading).where("position", ">", position).orderBy("position").limit(limit),
  );

/** The entries of one or more records, oldest first. */
export const historyOf = (reading: ReadAccess, recordIds: string[]) =>
  entriesOf(selectEntries(reading).where("recordId", "in", recordIds));
