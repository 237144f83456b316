// What waits for a person. Each function gives at most `most` items, and reads no more than it must.
import { type SelectQueryBuilder, sql } from "kysely";
import { type Stage, UNRESOLVED_STATUSES } from "../../../core/contract/records.js";
import { settle } from "../../../core/fixes/reports.js";
import { listRecentWork } from "../access/recent-work.js";
import type { ReadAccess } from "../write.js";
import { attemptsOn } from "./attempts.js";
import { isDuplicate } from "./duplicates.js";
import { selectUnanswered } from "./questions.js";
import { selectUnread } from "./tester-replies.js";

const STALE_DAYS = 7;
const READ_AT_ONCE = 50;

export interface Item {
  /** A report's or a change request's. */
  id?: string | undefined;
  title: string;
  since: string;
  pullRequestUrl?: string | null;
  commitUrl?: string;
  /** Which of its list's cases it is. */
  reason?: string;
}

/** The first rows of a query that `keep` lets through, one for each ID. */
async function firstKept<From, Table extends keyof From, Row extends { id: string }>(
  query: SelectQueryBuilder<From, Table, Row>,
  most: number,
  keep: (rows: Row[]) => Promise<Row[]>,
): Promise<Row[]> {
  const found = new Map<string, Row>();
  for (let offset = 0; found.size < most; offset += READ_AT_ONCE) {
    const rows = (await query.limit(READ_AT_ONCE).offset(offset).execute()) as Row[];
    for (const row of await keep(rows)) found.set(row.id, found.get(row.id) ?? row);
    if (rows.length < READ_AT_ONCE) break;
  }
  return [...found.values()].slice(0, most);
}

/** Reports that were reopened, and that nobody has confirmed or taken up since. */
export function reopenedReports({ db, appId }: ReadAccess, most: number): Promise<Item[]> {
  const entry = db.selectFrom("history as entry").where("entry.appId", "=", appId);
  // The time is looked up apart, or SQLite would read the whole history and not the index of reopenings.
  const since = entry.select("at").where("entry.position", "=", sql<number>`history.position`);
  const reopenings = db
    .selectFrom("history")
    .crossJoin("feedback")
    .select(["id", "title", since.$asScalar().as("since")])
    .whereRef("id", "=", "recordId")
    .where("history.appId", "=", appId)
    .where("action", "=", sql.lit("feedback.reopened"))
    .where("status", "=", "open")
    .where((eb) => eb.not(isDuplicate))
    .orderBy("position", "desc");
  return firstKept(reopenings, most, async (reports) => {
    const attempts = await attemptsOn(db, reports);
    return reports.filter(({ id }) => !attempts.some((one) => one.feedbackId === id && one.live));
  });
}

export const unreadReplies = (reading: ReadAccess, most: number): Promise<Item[]> =>
  selectUnread(reading)
    .select("unreadSince as since")
    .orderBy("unreadSince", "desc")
    .limit(most)
    .$narrowType<{ since: string }>()
    .execute();

export const unansweredQuestions = ({ db, appId }: ReadAccess, most: number): Promise<Item[]> =>
  selectUnanswered(db)
    .crossJoin("feedback")
    .select(["id", "title", (eb) => eb.fn.min("askedAt").as("since")])
    .whereRef("id", "=", "feedbackId")
    .where("appId", "=", appId)
    .where("status", "in", UNRESOLVED_STATUSES)
    .groupBy(["id", "title"])
    .orderBy("since")
    .limit(most)
    .execute();

const selectWork = ({ db, appId }: ReadAccess) =>
  db
    .selectFrom("changeRequests")
    .select(["changeRequests.id", "changeRequests.title", "pullRequestUrl", "stage as reason"])
    .where("changeRequests.appId", "=", appId);

/** Abandoned or reverted work that nothing has replaced, while a report of it is unresolved. */
export function failedWork(reading: ReadAccess, most: number): Promise<Item[]> {
  const failed = selectWork(reading)
    .crossJoin("changeRequestFeedback")
    .crossJoin("feedback")
    .select(["feedbackId", "changeRequests.updatedAt as since"])
    .whereRef("changeRequestId", "=", "changeRequests.id")
    .whereRef("feedback.id", "=", "feedbackId")
    .where("stage", "in", ["abandoned", "reverted"])
    .where("status", "in", UNRESOLVED_STATUSES)
    .orderBy("changeRequests.updatedAt", "desc")
    .orderBy("changeRequests.seq");
  return firstKept(failed, most, async (rows) => {
    const attempts = await attemptsOn(
      reading.db,
      rows.map(({ feedbackId }) => ({ id: feedbackId })),
    );
    return rows.filter(({ id, feedbackId }) => {
      const { failure } = settle(attempts.filter((one) => one.feedbackId === feedbackId));
      return failure?.id === id && !failure.live;
    });
  });
}

/** Drafts that name a change request, and the App's pull requests that it could not link. */
export async function conflictsAndHolds(reading: ReadAccess, most: number): Promise<Item[]> {
  const drafts = await selectWork(reading)
    .clearSelect()
    .select(["id", "title", "draftUrl as pullRequestUrl", "draftAt as since"])
    .where("draftUrl", ">", "")
    .where("stage", "!=", "withdrawn")
    .$narrowType<{ since: string }>()
    .execute();
  const runs = (await listRecentWork(reading.db, reading.appId)).flatMap(
    ({ pullRequestUrl, results, updatedAt }) =>
      results
        .map(({ id, outcome, reason, stage }) => ({
          id: stage && id,
          title: id,
          reason: outcome === "conflict" ? outcome : reason,
        }))
        .filter(({ id, reason }) =>
          ["conflict", "untrusted", ...(id ? [] : ["draft"])].includes(reason ?? ""),
        )
        .map((item) => ({ ...item, pullRequestUrl, since: updatedAt })),
  );
  return [...drafts.map((draft) => ({ ...draft, reason: "draft" })), ...runs]
    .sort((a, b) => b.since.localeCompare(a.since))
    .slice(0, most);
}

/** Fixes that a commit says it reverts, where its diff could not tell. */
export async function unknownFixes({ db, appId }: ReadAccess, most: number): Promise<Item[]> {
  const rows = await db
    .selectFrom("pullRequests as pull")
    .crossJoin("changeRequests as request")
    .crossJoin("commits")
    .select(["id", "request.title", "pullRequestUrl", "at as since", "repository", "sha"])
    .where("pull.appId", "=", appId)
    .where("doubtfulCommit", "is not", null)
    .whereRef("request.appId", "=", "pull.appId")
    .whereRef("request.repositoryId", "=", "pull.repositoryId")
    .whereRef("request.number", "=", "pull.number")
    .whereRef("commits.appId", "=", "pull.appId")
    .whereRef("commits.repositoryId", "=", "pull.repositoryId")
    .whereRef("sha", "=", "doubtfulCommit")
    .orderBy("at", "desc")
    .limit(most)
    .execute();
  return rows.map((row) => ({
    ...row,
    commitUrl: `https://github.com/${row.repository}/commit/${row.sha}`,
  }));
}

/** Work that has been in one stage for over a week, oldest first. */
export async function staleWork(reading: ReadAccess, most: number): Promise<Item[]> {
  const before = new Date(Date.now() - STALE_DAYS * 86_400_000).toISOString();
  const inStage = (stage: Stage, since: "createdAt" | "updatedAt") =>
    selectWork(reading)
      .select(`${since} as since`)
      .where("stage", "=", stage)
      .where("createdAt", "<", before)
      .where(since, "<", before)
      .orderBy("createdAt")
      .limit(most);
  // Where a repository records no builds, a fix that has landed has gone as far as it can.
  const withBuilds = reading.db
    .selectFrom("builds")
    .select("repositoryId")
    .where("appId", "=", reading.appId);
  const lists = await Promise.all([
    inStage("waiting", "createdAt").execute(),
    inStage("in_review", "updatedAt").execute(),
    inStage("merged", "updatedAt")
      .where((eb) => eb("landed", "=", 0).or("repositoryId", "in", withBuilds))
      .execute(),
  ]);
  return lists
    .flat()
    .sort((a, b) => a.since.localeCompare(b.since))
    .slice(0, most);
}
