import type { Checked } from "../../../core/contract/operations/all.js";
import { SCREENSHOT_TYPE } from "../../../core/contract/screenshots.js";
import { findFeedback } from "../feedback.js";
import { addHistory } from "../history.js";
import { findScreenshot, insertScreenshot } from "../screenshots.js";
import type { Reading, Writing } from "../write.js";

export async function getScreenshot(reading: Reading, { screenshotId }: Checked<"getScreenshot">) {
  const { screenshot, data } = await findScreenshot(reading, screenshotId);
  return { screenshot, image: { mimeType: SCREENSHOT_TYPE, data: data.toString("base64") } };
}

export async function addScreenshot(
  writing: Writing,
  { issueId, image }: Checked<"addScreenshot">,
) {
  const { id } = await findFeedback(writing, issueId);
  return { screenshot: await insertScreenshot(writing, id, image) };
}

export async function deleteScreenshot(writing: Writing, details: Checked<"deleteScreenshot">) {
  const row = await writing.db
    .deleteFrom("screenshots")
    .where("appId", "=", writing.appId)
    .where("id", "=", details.screenshotId)
    .returning("feedbackId")
    .executeTakeFirst();
  if (!row) return { deleted: false };
  await addHistory(writing, [
    { action: "feedback.screenshot_deleted", recordId: row.feedbackId, details },
  ]);
  return { deleted: true };
}
