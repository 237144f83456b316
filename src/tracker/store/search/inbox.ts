import { sql } from "kysely";
import {
  FEEDBACK_STATUSES,
  type FeedbackKind,
  type FeedbackStatus,
} from "../../../core/contract/records.js";
import type { Db } from "../database.js";
import { feedbackByIds, selectFeedback } from "../reports/feedback.js";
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
  if (!search && !version) {
    for (const row of await countByStatus(db, appId, kind)) add(row.status, row.count);
    const newest = selectFeedback(db, appId, filter)
      .orderBy(lastHeardOf, "desc")
      .orderBy("seq", "desc");
    return {
      counts,
      read: ({ limit, offset }: Range) => newest.limit(limit).offset(offset).execute(),
    };
  }

  let newest: { id: string; createdAt: string; seq: number }[] = [];
  for await (const rows of matches(db, appId, filter, withWork)) {
    const ofKind = rows.filter((row) => row.kind === (kind ?? row.kind));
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

/** The reports that match the search and the version, in batches. */
async function* matches(
  db: Db,
  appId: string,
  { search, version }: InboxFilter,
  withWork: boolean,
) {
  if (search) {
    await requireIndex(db);
    const named = withWork ? await reportsOfNamedWork(db, appId, search) : [];
    for await (const rows of matchingReports(db, appId, search, named)) {
      yield rows.filter((row) => !version || isVersion(version, row.appVersion));
    }
  } else if (version) {
    // Asked to sort or count these, SQLite would walk an index of all reports.
    yield await selectFeedback(db, appId)
      .clearSelect()
      .select(["id", "seq", "kind", "status", lastHeardOf.as("heardAt")])
      .where(hasVersion(version, await versionSpellings({ db, appId })))
      .execute();
  }
}

async function reportsOfNamedWork(db: Db, appId: string, search: string) {
  const ids = await changeRequestsNamed({ db, appId }, search);
  const query = db
    .selectFrom("changeRequestFeedback")
    .select("feedbackId")
    .where("changeRequestId", "in", ids);
  return ids.length > 0 ? (await query.execute()).map(({ feedbackId }) => feedbackId) : [];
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
