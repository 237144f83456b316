import { Failure } from "../../core/contract/errors.js";
import {
  type Feedback,
  type FeedbackStatus,
  UNRESOLVED_STATUSES,
} from "../../core/contract/records.js";
import { BATCH } from "./bulk.js";
import { deleteClaims } from "./claims.js";
import { originalsOf, selectDuplicates, selectMembers } from "./duplicates.js";
import { type Action, addHistory, type Change } from "./history.js";
import type { Writing } from "./write.js";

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
  writing: Writing,
  reports: Report[],
  status: FeedbackStatus,
  details?: Change["details"],
): Promise<string[]> {
  const { db, time } = writing;
  const changing = reports.filter((report) => report.status !== status);
  if (changing.length === 0) return [];
  await storeStatus(writing, await asOriginals(writing, changing, status), status, details);

  // Someone has decided, so no revert takes this back and no earlier merge overrules it.
  const coversOf = (some: Report[]) =>
    db
      .updateTable("changeRequestFeedback")
      .where("feedbackId", "in", selectMembers(db, idsOf(some)));
  await coversOf(changing).set({ marked: 0 }).execute();
  const reopened = changing.filter((report) => isReopening(report.status, status));
  if (reopened.length > 0) await coversOf(reopened).set({ reopenedAt: time }).execute();
  return idsOf(changing);
}

/** A duplicate may reopen or confirm its original. Closing one copy must not hide the bug itself. */
async function asOriginals({ db }: Writing, reports: Report[], status: FeedbackStatus) {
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
  writing: Writing,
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
