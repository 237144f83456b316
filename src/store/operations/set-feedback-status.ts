import type { Checked } from "../../contract/operations.js";
import { findFeedback } from "../feedback.js";
import { changeStatus } from "../feedback-status.js";
import type { Writing } from "../write.js";

export async function setFeedbackStatus(
  writing: Writing,
  { issueId, status }: Checked<"setFeedbackStatus">,
) {
  await changeStatus(writing, [await findFeedback(writing, issueId)], status);
  return { feedback: await findFeedback(writing, issueId) };
}
