import { sql } from "kysely";
import {
  FEEDBACK_STATUSES,
  type FeedbackKind,
  type FeedbackStatus,
} from "../../../core/contract/records.js";
import type { Db } from "../database.js";
import { feedbackByIds, selectFeedback } from "../feedback.js";
import { changeRequestsNamed, hasVersion, isVersion, versionSpellings } from "./filters.js";
import { byNewest, lastHeardOf, matchingReports } from "./matching.js";
import { requireIndex } from "./update-index.js";

export interface InboxFilter {
  kind?: FeedbackKind | undefined;
  status?: FeedbackStatus | undefined;
  search?: string | undefined;
  version?: string | undefined;
}

export type StatusCounts = Record<FeedbackStatus | "all", number>;

type Reports = ReturnType<typeof selectFeedback>;

interface Range {
  limit: number;
  offset: number;
}

/**
 * How many reports of each status match the rest of the filter, and a way to read those that
 * match the whole filter, the last heard of first. `read` reaches as far as the range that is given here.
 * With `withWork`, a search also finds the reports of a change request that it names.
 */
export async function filterInbox(
  db: Db,
  appId: string,
  filter: InboxFilter,
  range: Range,
  withWork = false,
) {
  const { kind, status, search, version } = filter;
  const counts = Object.fromEntries(
    [...FEEDBACK_STATUSES, "all"].map((name) => [name, 0]),
  ) as StatusCounts;
  const add = (counted: FeedbackStatus, count: number) => {
    counts[counted] += count;
    counts.all += count;
  };
  if (!search) {
    const condition = version
      ? hasVersion(version, await versionSpellings({ db, appId }))
      : undefined;
    const ofVersion = (query: Reports) => (condition ? query.where(condition) : query);
    for (const row of await countByStatus(ofVersion(selectFeedback(db, appId)), kind))
      add(row.status, row.count);
    const newest = ofVersion(selectFeedback(db, appId, filter))
      .orderBy(lastHeardOf, "desc")
      .orderBy("seq", "desc");
    return {
      counts,
      read: ({ limit, offset }: Range) => newest.limit(limit).offset(offset).execute(),
    };
  }

  await requireIndex(db);
  let newest: { id: string; createdAt: string; seq: number }[] = [];
  const named = withWork ? await reportsOfNamedWork(db, appId, search) : [];
  for await (const rows of matchingReports(db, appId, search, named)) {
    const ofKind = rows.filter(
      (row) => row.kind === (kind ?? row.kind) && (!version || isVersion(version, row.appVersion)),
    );
    for (const row of ofKind) add(row.status, 1);
    const shown = ofKind.filter((row) => row.status === (status ?? row.status));
    newest = newest
      .concat(shown.map(({ id, seq, heardAt }) => ({ id, seq, createdAt: heardAt })))
      .sort(byNewest)
      .slice(0, range.offset + range.limit);
  }
  const ids = newest.map(({ id }) => id);
  const read = ({ limit, offset }: Range) =>
    feedbackByIds(db, appId, ids.slice(offset, offset + limit));
  return { counts, read };
}

async function reportsOfNamedWork(db: Db, appId: string, search: string) {
  const ids = await changeRequestsNamed({ db, appId }, search);
  const query = db
    .selectFrom("changeRequestFeedback")
    .select("feedbackId")
    .where("changeRequestId", "in", ids);
  return ids.length > 0 ? (await query.execute()).map(({ feedbackId }) => feedbackId) : [];
}

function countByStatus(reports: Reports, kind: FeedbackKind | undefined) {
  // With the kind out of the WHERE clause, the index by status answers this alone.
  const count = kind ? sql<number>`count(*) filter (where kind = ${kind})` : sql<number>`count(*)`;
  return reports
    .clearSelect()
    .select(["status", count.as("count")])
    .groupBy("status")
    .execute();
}
