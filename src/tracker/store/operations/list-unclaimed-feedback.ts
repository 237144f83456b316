import { expressionBuilder, sql } from "kysely";
import { withReportsThatFit } from "../../../core/context/fit.js";
import { firstThatFit } from "../../../core/context/size.js";
import type { Checked } from "../../../core/contract/operations/all.js";
import { UNRESOLVED_STATUSES } from "../../../core/contract/records.js";
import type { Db, Tables } from "../database.js";
import { newestFirst } from "../paging.js";
import { attemptsOn, draftsSince, isLive, selectAttempts, summaryOf } from "../reports/attempts.js";
import { selectChangeRequests, toRecords } from "../reports/change-requests.js";
import { selectActiveClaims } from "../reports/claims.js";
import { duplicateCounts, isDuplicate, selectGroups } from "../reports/duplicates.js";
import { selectFeedback } from "../reports/feedback.js";
import { groupNotes, newestNotes } from "../reports/group-notes.js";
import { questionsField, questionsOn, selectAwaitingAnswer } from "../reports/questions.js";
import { lastStillHappens } from "../reports/tester-replies.js";
import type { ReadAccess } from "../write.js";

const originalOr = (column: string) =>
  sql<string>`coalesce(${sql.ref("duplicates.originalId")}, ${sql.ref(column)})`;

/** The originals of the groups that an agent has claimed. */
const selectClaimed = (db: Db) =>
  selectActiveClaims(db)
    .leftJoin("duplicates", "duplicates.feedbackId", "claims.feedbackId")
    .select(originalOr("claims.feedbackId").as("id"));

const coveredOriginal = originalOr("changeRequestFeedback.feedbackId");

/** The originals of the groups for which a fix was merged, whatever became of it. */
const selectMergedOnce = (db: Db) =>
  selectAttempts(db)
    .leftJoin("duplicates", "duplicates.feedbackId", "changeRequestFeedback.feedbackId")
    .select(coveredOriginal.as("id"))
    .where("stage", "in", ["merged", "released", "reverted"]);

/**
 * The condition that a report wants a fix. A copy has only the remote tracker's statuses, which
 * neither a revert nor a duplicate changes, so those are looked at too.
 */
function wantsFix({ db, follows }: ReadAccess) {
  const eb = expressionBuilder<Tables, "feedback">();
  const isUnresolved = eb("feedback.status", "in", UNRESOLVED_STATUSES);
  if (!follows) return isUnresolved;
  const withUnresolvedDuplicate = db
    .selectFrom("duplicates")
    .innerJoin("feedback as duplicate", "duplicate.id", "feedbackId")
    .select("originalId")
    .where("duplicate.status", "in", UNRESOLVED_STATUSES);
  const lastReverted = selectMergedOnce(db)
    .groupBy(coveredOriginal)
    .having(sql<boolean>`max(seq) = max(case when stage = 'reverted' then seq end)`);
  return eb.or([
    isUnresolved,
    eb("feedback.id", "in", withUnresolvedDuplicate),
    eb("feedback.status", "=", "fixed").and("feedback.id", "in", lastReverted),
  ]);
}

/** The reports that the agents are offered: unresolved originals with no claim, live attempt or open question. */
function selectUnclaimed(reading: ReadAccess, filter: Checked<"listUnclaimedFeedback">) {
  const { db, appId } = reading;
  const report = sql.ref<string>("feedback.id");
  const live = selectAttempts(db).select("position").where(isLive);
  const onItself = live.where("feedbackId", "=", report);
  const onDuplicate = live
    .innerJoin("duplicates", "duplicates.feedbackId", "changeRequestFeedback.feedbackId")
    .where("originalId", "=", report);
  return selectFeedback(db, appId, filter)
    .where(wantsFix(reading))
    .where((eb) => eb.not(eb.exists(onItself)))
    .where((eb) => eb.not(eb.exists(onDuplicate)))
    .where((eb) => eb.not(isDuplicate))
    .where("id", "not in", selectClaimed(db))
    .where("id", "not in", selectAwaitingAnswer(db));
}

/** Reports that have come back, then confirmed ones, then those with the most duplicates. */
function byNeed({ db, appId }: ReadAccess, query: ReturnType<typeof selectUnclaimed>) {
  const reopened = db
    .selectFrom("history")
    .select("recordId")
    .where("appId", "=", appId)
    .where("action", "=", "feedback.reopened");
  const duplicates = db
    .selectFrom("duplicates")
    .select((eb) => eb.fn.countAll().as("count"))
    .where("originalId", "=", sql.ref<string>("feedback.id"));
  return query
    .orderBy((eb) => eb("id", "in", reopened).or("id", "in", selectMergedOnce(db)), "desc")
    .orderBy((eb) => eb("status", "=", "confirmed"), "desc")
    .orderBy(duplicates, "desc");
}

/** The change requests that have no pull request, an unresolved report, and no claimed one. */
function selectWaiting(reading: ReadAccess) {
  const { db } = reading;
  const covers = db
    .selectFrom("changeRequestFeedback")
    .select("position")
    .where("changeRequestId", "=", sql.ref<string>("changeRequests.id"));
  const unresolved = covers
    .innerJoin("feedback", "feedback.id", "feedbackId")
    .where(wantsFix(reading));
  const claimed = covers
    .leftJoin("duplicates", "duplicates.feedbackId", "changeRequestFeedback.feedbackId")
    .where(coveredOriginal, "in", selectClaimed(db));
  return selectChangeRequests(reading)
    .where("stage", "=", "waiting")
    .where((eb) => eb("draftAt", "is", null).or("draftAt", "<=", draftsSince()))
    .where((eb) => eb.exists(unresolved))
    .where((eb) => eb.not(eb.exists(claimed)));
}

const WAITING_BYTES = 8000;

/** The same page of the waiting change requests as of the reports. */
async function waitingPage(reading: ReadAccess, range: Checked<"listUnclaimedFeedback">) {
  const { rows, page } = await newestFirst(selectWaiting(reading), range);
  const records = await toRecords(reading.db, rows);
  const all = records.map(({ id, title, issueIds }) => ({ id, title, issueIds }));
  const shown = firstThatFit(all, WAITING_BYTES);
  const error = `too_large: Some of this page are left out. Read on at offset ${range.offset + shown.length}.`;
  return {
    fields: { waitingChangeRequests: shown, waitingTotal: page.total },
    warnings: shown.length < all.length ? [{ source: "waitingChangeRequests", error }] : [],
  };
}

/** How many screenshots and logs these reports and their duplicates have, for those that have any. */
async function attachmentCounts(db: Db, ids: string[]) {
  const query = db
    .selectFrom("screenshots")
    .innerJoin(selectGroups(db, ids), "memberId", "feedbackId")
    .select(({ fn }) => [
      "reportId",
      fn.countAll<number>().as("all"),
      fn.count<number>("logName").as("logs"),
    ])
    .groupBy("reportId");
  const rows = ids.length > 0 ? await query.execute() : [];
  return new Map(
    rows.map(({ reportId, all, logs }) => [reportId, { screenshots: all - logs, logs }]),
  );
}

const MOST_CLAIMS = 10;

/** What other agents are working on. */
const latestClaims = ({ db, appId }: ReadAccess) =>
  selectActiveClaims(db)
    .innerJoin("feedback", "feedback.id", "feedbackId")
    .select(["feedbackId as issueId", "title", "expiresAt"])
    .where("appId", "=", appId)
    .orderBy("expiresAt", "desc")
    .limit(MOST_CLAIMS)
    .execute();

const ROOM_FOR_NOTES = { bytes: 2000, longest: 500 };

export async function listUnclaimedFeedback(
  reading: ReadAccess,
  filter: Checked<"listUnclaimedFeedback">,
) {
  const { db } = reading;
  const { rows, page } = await newestFirst(
    byNeed(reading, selectUnclaimed(reading, filter)),
    filter,
  );
  const waiting = await waitingPage(reading, filter);
  const ids = rows.map(({ id }) => id);
  const attempts = await attemptsOn(db, rows);
  const replies = await lastStillHappens(db, rows);
  const questions = await questionsOn(db, ids);
  const counts = await duplicateCounts(db, ids);
  const attached = await attachmentCounts(db, ids);
  const claims = await latestClaims(reading);
  const allNotes = await groupNotes(db, ids);

  const described = await Promise.all(
    rows.map(async (report) => {
      const { id } = report;
      const earlierAttempts = attempts.filter(({ feedbackId }) => feedbackId === id).map(summaryOf);
      const own = allNotes.filter(({ reportId }) => reportId === id);
      const { notes, warnings } = await newestNotes(db, own, ROOM_FOR_NOTES);
      const offered = {
        ...report,
        duplicates: counts.get(id) ?? 0,
        ...attached.get(id),
        ...(earlierAttempts.length > 0 && { earlierAttempts }),
        ...(notes.length > 0 && { notes }),
        ...replies.get(id),
        ...questionsField(questions, id),
      };
      return { offered, warnings };
    }),
  );
  return withReportsThatFit(
    { ...page, ...waiting.fields, ...(claims.length > 0 && { claims }) },
    described.map(({ offered }) => offered),
    [...new Set([waiting, ...described].flatMap(({ warnings }) => warnings))],
  );
}
