import type { ExpressionBuilder } from "kysely";
import type { Stage } from "../../../core/contract/records.js";
import type { Db, Tables } from "../database.js";
import { selectGroups } from "../duplicates.js";
import { IN_PROGRESS, MERGED } from "./rules.js";

/** Reports, each with the change requests that cover it. */
export const selectAttempts = (db: Db) =>
  db
    .selectFrom("changeRequestFeedback")
    .innerJoin("changeRequests", "changeRequests.id", "changeRequestId");

/**
 * Whether a change request still answers for a report, and so keeps it from the agents. A merged
 * part does not, since the rest of the work may never come.
 */
export const isLive = (eb: ExpressionBuilder<Tables, "changeRequestFeedback" | "changeRequests">) =>
  eb.or([
    eb("stage", "in", IN_PROGRESS),
    eb.and([
      eb("stage", "in", MERGED),
      eb("reopenedAt", "is", null),
      eb("revertedPartId", "is", null),
      eb.or([eb("followUpKind", "is", null), eb("followUpKind", "!=", "part")]),
    ]),
  ]);

/** A change request, as an attempt to fix one of its reports. */
export type Attempt = Awaited<ReturnType<typeof attemptsOn>>[number];

/** The attempts on these reports and on the rest of their groups, newest first. */
export async function attemptsOn(db: Db, reports: { id: string }[]) {
  if (reports.length === 0) return [];
  const ids = reports.map(({ id }) => id);
  const rows = await selectAttempts(db)
    .innerJoin(selectGroups(db, ids), "memberId", "changeRequestFeedback.feedbackId")
    .select(["reportId as feedbackId", "memberId as coveredId"])
    .select(["id", "title", "createdAt", "pullRequestUrl", "stage", "releasedIn"])
    .select(["followUpKind", "landed", "marksReports", "marked", "revertedPartId"])
    .select((eb) => isLive(eb).as("live"))
    .orderBy("seq", "desc")
    .orderBy("marked")
    .orderBy("live")
    .execute();
  // A change request may cover several of one group. Its last row, a marked or live one, stands.
  const distinct = new Map(rows.map((row) => [`${row.feedbackId} ${row.id}`, row]));
  return [...distinct.values()].map((row) => ({
    ...row,
    live: Boolean(row.live),
    releasedIn: versionOf(row),
  }));
}

/** An attempt as the tools show it. */
export const summaryOf = ({ id, pullRequestUrl, stage }: Attempt) => ({
  changeRequestId: id,
  pullRequestUrl,
  stage,
});

/** A reverted change request keeps its version, but is in none. */
export const versionOf = ({ stage, releasedIn }: { stage: Stage; releasedIn: string | null }) =>
  stage === "released" ? releasedIn : null;

const FURTHEST_FIRST: Stage[] = ["released", "merged", "in_review", "waiting"];

/** A report's live attempt that has got furthest, or else its newest. */
export function currentAttempt(attempts: Attempt[], reportId: string): Attempt | undefined {
  const own = attempts.filter(({ feedbackId }) => feedbackId === reportId);
  const rank = ({ stage }: Attempt) => FURTHEST_FIRST.indexOf(stage);
  return own.filter(({ live }) => live).sort((a, b) => rank(a) - rank(b))[0] ?? own[0];
}
