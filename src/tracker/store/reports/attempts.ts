import type { ExpressionBuilder } from "kysely";
import type { Stage } from "../../../core/contract/records.js";
import { IN_PROGRESS, MERGED } from "../../../core/fixes/reports.js";
import type { Db, Tables } from "../database.js";
import { selectGroups } from "./duplicates.js";

const DRAFT_COUNTS_MS = 7 * 86_400_000;

/** A draft that has not changed since then is no longer work in progress. */
export const draftsSince = () => new Date(Date.now() - DRAFT_COUNTS_MS).toISOString();

/** Reports, each with the change requests that cover it. */
export const selectAttempts = (db: Db) =>
  db
    .selectFrom("changeRequestFeedback")
    .innerJoin("changeRequests", "changeRequests.id", "changeRequestId");

/** Change requests, with what `core/fixes/reports.ts` needs to know of their pull requests. */
export const selectWork = (db: Db) =>
  db
    .selectFrom("changeRequests as request")
    .leftJoin("pullRequests as pull", (join) =>
      join
        .onRef("pull.appId", "=", "request.appId")
        .onRef("pull.repositoryId", "=", "request.repositoryId")
        .onRef("pull.number", "=", "request.number"),
    )
    .select([
      "id",
      "request.title",
      "rootId",
      "followUpKind",
      "stage",
      "createdAt",
      "pullRequestUrl",
    ])
    .select(["request.repositoryId", "request.number", "request.releasedIn", "request.releasedAt"])
    .select(["mergedAt", "pull.releasedIn as builtIn", "pull.releasedAt as builtAt"])
    .select((eb) => eb.fn.coalesce("endedAt", "request.updatedAt").as("endedAt"));

/**
 * Whether a change request keeps a report from the agents. A merged part does not, since the rest of
 * the work may never come.
 */
export const isLive = (eb: ExpressionBuilder<Tables, "changeRequestFeedback" | "changeRequests">) =>
  eb.or([
    eb("stage", "in", IN_PROGRESS),
    eb.and([eb("stage", "in", ["abandoned", "reverted"]), eb("draftAt", ">", draftsSince())]),
    eb.and([
      eb("stage", "in", MERGED),
      eb("reopenedAt", "is", null),
      eb("failureId", "is", null),
      eb.or([eb("followUpKind", "is", null), eb("followUpKind", "!=", "part")]),
    ]),
  ]);

/** A change request, as an attempt to fix one of its reports. */
export type Attempt = Awaited<ReturnType<typeof attemptsOn>>[number];

/** The attempts on these reports and on the rest of their groups, newest first. */
export async function attemptsOn(db: Db, reports: { id: string }[]) {
  if (reports.length === 0) return [];
  const ids = reports.map(({ id }) => id);
  const rows = await selectWork(db)
    .innerJoin("changeRequestFeedback as cover", "changeRequestId", "id")
    .innerJoin(selectGroups(db, ids), "memberId", "cover.feedbackId")
    .select(["reportId as feedbackId", "memberId as coveredId", "request.landed"])
    .select(["marksReports", "marked", "reopenedAt", "failureId", "draftUrl", "draftAt"])
    .select((eb) => isLive(eb as never).as("live"))
    .orderBy("seq", "desc")
    .orderBy("marked")
    .orderBy("live")
    .execute();
  // A change request may cover several of one group. Its last row, a marked or live one, stands.
  const distinct = new Map(rows.map((row) => [`${row.feedbackId} ${row.id}`, row]));
  return [...distinct.values()].map((row) => ({
    ...row,
    live: Boolean(row.live),
    landed: row.landed === 1,
    isReopened: row.reopenedAt !== null,
    draftUrl: (row.draftAt ?? "") > draftsSince() ? row.draftUrl : null,
    releasedIn: versionOf(row),
  }));
}

/** An attempt as the tools show it. */
export const summaryOf = ({ id, pullRequestUrl, stage, draftUrl }: Attempt) => ({
  changeRequestId: id,
  pullRequestUrl,
  stage,
  ...(draftUrl && { draftUrl }),
});

/** A reverted change request keeps its version, but is in none. */
export const versionOf = ({ stage, releasedIn }: { stage: Stage; releasedIn: string | null }) =>
  stage === "released" ? releasedIn : null;

const FURTHEST_FIRST: Stage[] = ["released", "merged", "in_review", "waiting"];

/** A report's live attempt that has got furthest, or else its newest. */
export function currentAttempt(attempts: Attempt[], reportId: string): Attempt | undefined {
  const own = attempts.filter(({ feedbackId }) => feedbackId === reportId);
  const rank = ({ stage }: Attempt) => [...FURTHEST_FIRST, stage].indexOf(stage);
  return own.filter(({ live }) => live).sort((a, b) => rank(a) - rank(b))[0] ?? own[0];
}
