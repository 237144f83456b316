import { Failure } from "../../contract/errors.js";
import type { Checked } from "../../contract/operations.js";
import { findChangeRequest } from "../change-requests.js";
import { addHistory } from "../history.js";
import type { Writing } from "../write.js";

export async function attachPullRequest(
  writing: Writing,
  { changeRequestId, url }: Checked<"attachPullRequest">,
) {
  const { numUpdatedRows } = await writing.db
    .updateTable("changeRequests")
    .set({ pullRequestUrl: url, updatedAt: writing.time })
    .where("appId", "=", writing.appId)
    .where("id", "=", changeRequestId)
    .where("pullRequestUrl", "is", null)
    .executeTakeFirst();
  if (numUpdatedRows > 0n) {
    await addHistory(writing, [
      { action: "change_request.in_review", recordId: changeRequestId, details: { url } },
    ]);
  }
  const changeRequest = await findChangeRequest(writing, changeRequestId);
  if (changeRequest.pullRequestUrl === url) return { changeRequest };
  throw new Failure(
    "conflict",
    `Change request ${changeRequestId} is linked to another pull request, and a link is permanent. Create a new change request for this one.`,
  );
}
