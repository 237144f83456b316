import { sql } from "kysely";
import {
  FEEDBACK_STATUSES,
  REPORT_FIELDS,
  type FeedbackKind,
  type FeedbackStatus,
} from "../contract/records.js";
import type { Db } from "./database.js";
import { selectFeedback } from "./feedback.js";
import { matchingWords } from "./search.js";

export interface InboxFilter {
  kind?: FeedbackKind | undefined;
  status?: FeedbackStatus | undefined;
  search?: string | undefined;
}

export type StatusCounts = Record<FeedbackStatus | "all", number>;

function matching(db: Db, appId: string, { search = "", ...filter }: InboxFilter) {
  return matchingWords(search).reduce(
    (query, word) => query.where(word),
    selectFeedback(db, appId, filter),
  );
}

/** How many reports of each status match the kind and the search. */
export async function countByStatus(db: Db, appId: string, { kind, search }: InboxFilter) {
  // With the kind out of the WHERE clause, the index by status answers this alone.
  const count = kind ? sql<number>`count(*) filter (where kind = ${kind})` : sql<number>`count(*)`;
  const rows = await matching(db, appId, { search })
    .clearSelect()
    .select(["status", count.as("count")])
    .groupBy("status")
    .execute();
  const counts = FEEDBACK_STATUSES.map((status) => [
    status,
    rows.find((row) => row.status === status)?.count ?? 0,
  ]);
  const all = rows.reduce((sum, row) => sum + row.count, 0);
  return { ...Object.fromEntries(counts), all } as StatusCounts;
}

export function searchFeedback(
  db: Db,
  appId: string,
  filter: InboxFilter,
  { limit, offset }: { limit: number; offset: number },
) {
  return matching(db, appId, filter)
    .orderBy("createdAt", "desc")
    .orderBy("seq", "desc")
    .limit(limit)
    .offset(offset)
    .execute();
}

/** The app's reports among these IDs, in the order given. */
export async function feedbackByIds(db: Db, appId: string, ids: string[]) {
  if (ids.length === 0) return [];
  // The app is checked here, since SQLite would rather walk its index than look up the IDs.
  const query = db.selectFrom("feedback").select([...REPORT_FIELDS, "appId"]);
  const rows = await query.where("id", "in", ids).execute();
  const found = rows.flatMap(({ appId: owner, ...report }) => (owner === appId ? [report] : []));
  return ids.flatMap((id) => found.filter((report) => report.id === id));
}

/** The change requests that cover these reports, newest first. */
export async function claimsOn(db: Db, reports: { id: string }[]) {
  if (reports.length === 0) return [];
  const ids = reports.map(({ id }) => id);
  return db
    .selectFrom("changeRequestFeedback")
    .innerJoin("changeRequests", "changeRequests.id", "changeRequestId")
    .select(["feedbackId", "id", "title", "pullRequestUrl", "createdAt"])
    .where("feedbackId", "in", ids)
    .orderBy("seq", "desc")
    .execute();
}

export type Claim = Awaited<ReturnType<typeof claimsOn>>[number];
