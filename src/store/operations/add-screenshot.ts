import type { Checked } from "../../contract/operations.js";
import { findFeedback } from "../feedback.js";
import { insertScreenshot } from "../screenshots.js";
import type { Writing } from "../write.js";

export async function addScreenshot(
  writing: Writing,
  { issueId, image }: Checked<"addScreenshot">,
) {
  const { id } = await findFeedback(writing, issueId);
  return { screenshot: await insertScreenshot(writing, id, image) };
}
