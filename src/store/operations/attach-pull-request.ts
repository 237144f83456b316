import { Failure } from "../../contract/errors.js";
import type { Checked } from "../../contract/operations.js";
import { attach, findChangeRequest } from "../change-requests.js";
import { withdrawnFailure } from "../withdrawn.js";
import type { Writing } from "../write.js";

export async function attachPullRequest(
  writing: Writing,
  { changeRequestId, url }: Checked<"attachPullRequest">,
) {
  await attach(writing, changeRequestId, { pullRequestUrl: url, linkedBy: "tool" });
  const changeRequest = await findChangeRequest(writing, changeRequestId);
  if (changeRequest.pullRequestUrl === url) return { changeRequest };
  if (changeRequest.stage === "withdrawn") throw withdrawnFailure(changeRequestId);
  throw new Failure(
    "conflict",
    `Change request ${changeRequestId} is linked to another pull request, and a link is permanent. Create a new change request for this one.`,
  );
}
