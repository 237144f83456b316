import { Failure } from "../../contract/errors.js";
import type { Checked } from "../../contract/operations.js";
import { findChangeRequest } from "../change-requests.js";
import { changeStatus, isUnresolved } from "../feedback-status.js";
import { feedbackByIds } from "../inbox.js";
import type { Writing } from "../write.js";

/** Acts once per change request, so that a repeat cannot undo a person's reopening. */
export async function completeChangeRequest(
  writing: Writing,
  { changeRequestId, url }: Checked<"completeChangeRequest">,
) {
  const { db, appId, time } = writing;
  const changeRequest = await findChangeRequest(writing, changeRequestId);
  if (changeRequest.pullRequestUrl !== url) {
    throw new Failure(
      "conflict",
      `Change request ${changeRequestId} is not linked to this pull request. Give the URL that attach_pull_request stored.`,
    );
  }
  const { numUpdatedRows } = await db
    .updateTable("changeRequests")
    .set({ completedAt: time })
    .where("id", "=", changeRequestId)
    .where("completedAt", "is", null)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return { changeRequest, fixedIssueIds: [] };
  const reports = await feedbackByIds(db, appId, changeRequest.issueIds);
  const unresolved = reports.filter(({ status }) => isUnresolved(status));
  const fixedIssueIds = await changeStatus(writing, unresolved, "fixed", { changeRequestId });
  return { changeRequest, fixedIssueIds };
}
