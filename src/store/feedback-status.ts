import { type Feedback, type FeedbackStatus, UNRESOLVED_STATUSES } from "../contract/records.js";
import { type Action, addHistory, type Change } from "./history.js";
import type { Writing } from "./write.js";

export const isUnresolved = (status: FeedbackStatus) => UNRESOLVED_STATUSES.includes(status);

const isReopening = (from: FeedbackStatus, to: FeedbackStatus) =>
  isUnresolved(to) && !isUnresolved(from);

function actionOf(from: FeedbackStatus, to: FeedbackStatus): Action {
  if (isReopening(from, to)) return "feedback.reopened";
  return to === "open" ? "feedback.unconfirmed" : `feedback.${to}`;
}

/**
 * Sets reports' status. `reports` must have been read in this write. It gives the IDs
 * of those that had another status, and adds `details` to their entries in the history.
 */
export async function changeStatus(
  writing: Writing,
  reports: Pick<Feedback, "id" | "status">[],
  status: FeedbackStatus,
  details?: Change["details"],
): Promise<string[]> {
  const ids = await storeStatus(writing, reports, status, details);
  if (ids.length === 0) return ids;
  // Someone has decided, so no revert takes this back and no earlier merge overrules it.
  const covers = writing.db.updateTable("changeRequestFeedback");
  await covers.set({ marked: 0 }).where("feedbackId", "in", ids).execute();
  const reopened = reports
    .filter((report) => isReopening(report.status, status))
    .map(({ id }) => id);
  if (reopened.length > 0) {
    await covers.set({ reopenedAt: writing.time }).where("feedbackId", "in", reopened).execute();
  }
  return ids;
}

/** `changeStatus` for a merge or a revert, which keeps its own record of what it marked. */
export async function storeStatus(
  writing: Writing,
  reports: Pick<Feedback, "id" | "status">[],
  status: FeedbackStatus,
  details?: Change["details"],
): Promise<string[]> {
  const changing = reports.filter((report) => report.status !== status);
  const ids = changing.map(({ id }) => id);
  if (ids.length === 0) return ids;
  await writing.db
    .updateTable("feedback")
    .set({ status, updatedAt: writing.time })
    .where("id", "in", ids)
    .execute();
  await addHistory(
    writing,
    changing.map(({ id, status: from }) => ({
      action: actionOf(from, status),
      recordId: id,
      details: { ...details, from, to: status },
    })),
  );
  return ids;
}
