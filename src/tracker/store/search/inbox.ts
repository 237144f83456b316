import { sql } from "kysely";
import {
  FEEDBACK_STATUSES,
  type FeedbackKind,
  type FeedbackStatus,
} from "../../../core/contract/records.js";
import type { Db } from "../database.js";
import { feedbackByIds, selectFeedback } from "../feedback.js";
import { byNewest, matchingReports } from "./matching.js";
import { requireIndex } from "./update-index.js";

export interface InboxFilter {
  kind?: FeedbackKind | undefined;
  status?: FeedbackStatus | undefined;
  search?: string | undefined;
}

export type StatusCounts = Record<FeedbackStatus | "all", number>;

interface Range {
  limit: number;
  offset: number;
}

/**
 * How many reports of each status match the kind and the search, and a way to read those that
 * match the whole filter, newest first. `read` reaches as far as the range that is given here.
 */
export async function filterInbox(db: Db, appId: string, filter: InboxFilter, range: Range) {
  const { kind, status, search } = filter;
  const counts = Object.fromEntries(
    [...FEEDBACK_STATUSES, "all"].map((name) => [name, 0]),
  ) as StatusCounts;
  const add = (counted: FeedbackStatus, count: number) => {
    counts[counted] += count;
    counts.all += count;
  };
  if (!search) {
    for (const row of await countByStatus(db, appId, kind)) add(row.status, row.count);
    const newest = selectFeedback(db, appId, filter)
      .orderBy("createdAt", "desc")
      .orderBy("seq", "desc");
    return {
      counts,
      read: ({ limit, offset }: Range) => newest.limit(limit).offset(offset).execute(),
    };
  }

  await requireIndex(db);
  let newest: { id: string; createdAt: string; seq: number }[] = [];
  for await (const rows of matchingReports(db, appId, search)) {
    const ofKind = rows.filter((row) => row.kind === (kind ?? row.kind));
    for (const row of ofKind) add(row.status, 1);
    const shown = ofKind.filter((row) => row.status === (status ?? row.status));
    newest = newest
      .concat(shown)
      .sort(byNewest)
      .slice(0, range.offset + range.limit);
  }
  const ids = newest.map(({ id }) => id);
  const read = ({ limit, offset }: Range) =>
    feedbackByIds(db, appId, ids.slice(offset, offset + limit));
  return { counts, read };
}

function countByStatus(db: Db, appId: string, kind: FeedbackKind | undefined) {
  // With the kind out of the WHERE clause, the index by status answers this alone.
  const count = kind ? sql<number>`count(*) filter (where kind = ${kind})` : sql<number>`count(*)`;
  return selectFeedback(db, appId)
    .clearSelect()
    .select(["status", count.as("count")])
    .groupBy("status")
    .execute();
}
