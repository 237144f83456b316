import type { Checked } from "../../contract/operations.js";
import { addHistory } from "../history.js";
import type { Writing } from "../write.js";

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
