import { Failure } from "../../../core/contract/errors.js";
import {
  type Feedback,
  type FeedbackStatus,
  UNRESOLVED_STATUSES,
} from "../../../core/contract/records.js";
import { MERGED, settle } from "../../../core/fixes/reports.js";
import { BATCH } from "../bulk.js";
import { addHistory, type Change, historyOf } from "../history.js";
import type { Action } from "../tables.js";
import type { WriteAccess } from "../write.js";
import { attemptsOn, selectAttempts } from "./attempts.js";
import { offeredBuilds } from "./builds.js";
import { deleteClaims } from "./claims.js";
import { originalsOf, selectDuplicates, selectMembers } from "./duplicates.js";

type Report = Pick<Feedback, "id" | "status">;

const idsOf = (reports: Report[]) => reports.map(({ id }) => id);

export const isUnresolved = (status: FeedbackStatus) => UNRESOLVED_STATUSES.includes(status);

const isReopening = (from: FeedbackStatus, to: FeedbackStatus) =>
  isUnresolved(to) && !isUnresolved(from);

export function actionOf(from: FeedbackStatus, to: FeedbackStatus): Action {
  if (isReopening(from, to)) return "feedback.reopened";
  return to === "open" ? "feedback.unconfirmed" : `feedback.${to}`;
}

/**
 * Sets the status of reports and of the rest of their groups. `reports` must have been read in this
 * write. It gives the IDs of those that had another status, and adds `details` to their history.
 */
export async function changeStatus(
  writing: WriteAccess,
  reports: Report[],
  status: FeedbackStatus,
  details?: Change["details"],
): Promise<string[]> {
  const { db, time } = writing;
  const changing = reports.filter((report) => report.status !== status);
  if (status === "confirmed") {
    for (const report of reports) await doubtFix(writing, report, report.status === status);
  }
  if (changing.length === 0) return [];
  const originals = await asOriginals(writing, changing, status);
  await storeStatus(writing, originals, status, details);

  // Someone has decided, so no earlier merge overrules it.
  await coversOf(writing, changing).set({ marked: 0 }).execute();
  const reopened = changing.filter((report) => isReopening(report.status, status));
  if (reopened.length > 0) {
    // A merged fix that had been set aside before keeps that time, so that undoing this leaves it.
    const merged = selectAttempts(db).select("id").where("stage", "in", MERGED);
    await coversOf(writing, reopened)
      .set({ reopenedAt: time })
      .where((eb) =>
        eb("reopenedAt", "is", null).or(
          "changeRequestId",
          "not in",
          merged.where(
            "changeRequestFeedback.feedbackId",
            "in",
            selectMembers(db, idsOf(reopened)),
          ),
        ),
      )
      .execute();
  }
  for (const report of status === "fixed" ? originals : []) {
    const history = await historyOf(writing, [report.id]);
    const last = history.findLast(({ action }) => /\.(reopened|confirmed)$/.test(action));
    const reopening = history.findLast(({ action }) => action === "feedback.reopened");
    for (const entry of new Set([last, reopening])) await restoreFixes(writing, report, entry?.at);
  }
  return idsOf(changing);
}

const coversOf = ({ db }: WriteAccess, reports: { id: string }[]) =>
  db.updateTable("changeRequestFeedback").where(
    "feedbackId",
    "in",
    selectMembers(
      db,
      reports.map(({ id }) => id),
    ),
  );

/** Gives a report back the fixes that a mistaken decision set aside at that time. */
export async function restoreFixes(
  writing: WriteAccess,
  report: { id: string },
  at: string | undefined,
) {
  if (!at) return;
  await coversOf(writing, [report])
    .set({ reopenedAt: null })
    .where("reopenedAt", "=", at)
    .execute();
}

/**
 * Someone has met the problem again, though nobody had marked the report fixed. A fix that testers can
 * run then stops keeping it from the agents. `isNews` is for a status that does not change.
 */
async function doubtFix(
  writing: WriteAccess,
  { id, status }: Report,
  isNews: boolean,
  details?: Change["details"],
) {
  const attempts = isUnresolved(status) ? await attemptsOn(writing.db, [{ id }]) : [];
  if (!settle(attempts).isFixed) return;
  const builds = await offeredBuilds(writing, attempts);
  if (builds.length > 0 && builds.every(({ hasFix }) => hasFix === false)) return;
  await coversOf(writing, [{ id }])
    .set({ reopenedAt: writing.time })
    .where("reopenedAt", "is", null)
    .execute();
  const recordId = (await originalsOf(writing.db, [id])).get(id) ?? id;
  const entry = { recordId, details: { ...details, from: status, to: status } };
  if (isNews) await addHistory(writing, [{ action: "feedback.reopened", ...entry }]);
}

/** Gives a report back to the agents, because the problem is still there. */
export async function reopen(writing: WriteAccess, report: Report, details: Change["details"]) {
  if (isUnresolved(report.status)) await doubtFix(writing, report, true, details);
  else await changeStatus(writing, [report], "open", details);
}

/** A duplicate may reopen or confirm its original. Closing one copy must not hide the bug itself. */
async function asOriginals({ db }: WriteAccess, reports: Report[], status: FeedbackStatus) {
  const ids = idsOf(reports);
  const originals = await originalsOf(db, ids);
  for (const [id, originalId] of originals) {
    if (isUnresolved(status) || ids.includes(originalId)) continue;
    throw new Failure(
      "conflict",
      `Report ${id} is a duplicate of ${originalId}, and has its status. Set that report's status, or undo the duplicate first.`,
    );
  }
  const statuses = new Map(reports.map(({ id, status }) => [originals.get(id) ?? id, status]));
  return [...statuses].map(([id, status]) => ({ id, status }));
}

/**
 * Sets the status of originals, which their duplicates follow. It is for a merge or a revert, which
 * keeps its own record of what it marked; a person's decision goes through `changeStatus`.
 */
export async function storeStatus(
  writing: WriteAccess,
  originals: Report[],
  to: FeedbackStatus,
  details?: Change["details"],
): Promise<void> {
  const { db, time, follows } = writing;
  // Only its remote tracker sets the status of a copy's report.
  if (follows) return;
  for (const { id, status: from } of originals.filter(({ status }) => status !== to)) {
    await db
      .updateTable("feedback")
      .set({ status: to, updatedAt: time })
      .where("id", "in", selectMembers(db, [id]))
      .execute();
    if (!isUnresolved(to)) await deleteClaims(db, [id]).execute();

    const entry = (recordId: string, more?: Change["details"]) => ({
      action: actionOf(from, to),
      recordId,
      details: { ...details, ...more, from, to },
    });
    const duplicates = await selectDuplicates(db, [id]).execute();
    const entries = [
      entry(id),
      ...duplicates.map(({ feedbackId }) => entry(feedbackId, { duplicateOf: id })),
    ];
    while (entries.length > 0) await addHistory(writing, entries.splice(0, BATCH));
  }
}
