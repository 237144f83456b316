import { Failure } from "../../../core/contract/errors.js";
import type { Checked } from "../../../core/contract/operations/all.js";
import { findChangeRequest } from "../change-requests.js";
import { markReports } from "../stages/mark-reports.js";
import { readRelated } from "../stages/pull-requests.js";
import { isPart } from "../stages/rules.js";
import { updateStages } from "../stages/update-stages.js";
import type { Writing } from "../write.js";

/** Acts once per change request, so that a repeat cannot undo a person's reopening. */
export async function completeChangeRequest(
  writing: Writing,
  { changeRequestId, url }: Checked<"completeChangeRequest">,
) {
  const changeRequest = await findChangeRequest(writing, changeRequestId);
  if (changeRequest.pullRequestUrl !== url) {
    throw new Failure(
      "conflict",
      `Change request ${changeRequestId} is not linked to this pull request. Give the URL that attach_pull_request stored.`,
    );
  }
  const completed = await writing.db
    .updateTable("changeRequests")
    .set({ completedAt: writing.time, marksReports: 1, namingIsFinal: 1 })
    .where("id", "=", changeRequestId)
    .where("completedAt", "is", null)
    .where("stage", "not in", ["abandoned", "reverted"])
    .returning(["id", "rootId", "repositoryId", "number"])
    .executeTakeFirst();
  if (!completed) return { changeRequest, fixedIssueIds: [] };

  const { repositoryId, number } = completed;
  const related =
    repositoryId && number ? await readRelated(writing, repositoryId, [number]) : undefined;
  await updateStages(writing, [completed], related);
  // A caller of this tool never says that a pull request was closed, so a review may never end.
  const marked = await markReports(writing, [changeRequestId], {
    waitForReviews: isPart(changeRequest),
  });
  return {
    changeRequest: await findChangeRequest(writing, changeRequestId),
    fixedIssueIds: changeRequest.issueIds.filter((id) => marked.includes(id)),
  };
}
