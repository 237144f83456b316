import { type Feedback, type FeedbackStatus, UNRESOLVED_STATUSES } from "../contract/records.js";
import { type Action, addHistory, type Change } from "./history.js";
import type { Writing } from "./write.js";

export const isUnresolved = (status: FeedbackStatus) => UNRESOLVED_STATUSES.includes(status);

function actionOf(from: FeedbackStatus, to: FeedbackStatus): Action {
  if (isUnresolved(to) && !isUnresolved(from)) return "feedback.reopened";
  return to === "open" ? "feedback.unconfirmed" : `feedback.${to}`;
}

/**
 * The one way to set reports' status. `reports` must have been read in this write. It gives the IDs
 * of those that had another status, and adds `details` to their entries in the history.
 */
export async function changeStatus(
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
