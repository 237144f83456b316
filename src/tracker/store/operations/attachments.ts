import { type Attachment, SCREENSHOT_TYPE } from "../../../core/contract/attachments.js";
import type { Checked } from "../../../core/contract/operations/all.js";
import { addHistory, historyOf } from "../history.js";
import { findAttachment, insertAttachment, type StoredAttachment } from "../reports/attachments.js";
import { feedbackNotFound, findFeedback } from "../reports/feedback.js";
import { may, type ReadAccess, type WriteAccess } from "../write.js";

const screenshotOf = ({ id, issueId, width, height, bytes, createdAt }: StoredAttachment) => ({
  id,
  issueId,
  width,
  height,
  bytes,
  createdAt,
});

export async function getScreenshot(
  reading: ReadAccess,
  { screenshotId }: Checked<"getScreenshot">,
) {
  const found = await findAttachment(reading, screenshotId, "screenshot");
  const image = { mimeType: SCREENSHOT_TYPE, data: found.data.toString("base64") };
  return { screenshot: screenshotOf(found), image };
}

export async function addScreenshot(
  writing: WriteAccess,
  { issueId, image }: Checked<"addScreenshot">,
) {
  return { screenshot: screenshotOf(await attach(writing, issueId, image)) };
}

export async function addLog(writing: WriteAccess, { issueId, name, log }: Checked<"addLog">) {
  const { id, bytes, logName } = await attach(writing, issueId, { ...log, logName: name });
  return { log: { id, issueId, name: logName ?? name, bytes } };
}

/** A token that may only submit reaches only the reports that it made, and its files are the tester's. */
async function attach(writing: WriteAccess, issueId: string, file: Attachment) {
  await findFeedback(writing, issueId);
  if (may(writing, "feedback:write")) return insertAttachment(writing, issueId, file);
  const [first] = await historyOf(writing, [issueId]);
  if (first?.action !== "feedback.created" || first.actor !== writing.actor)
    throw feedbackNotFound([issueId]);
  return insertAttachment({ ...writing, actor: "tester" }, issueId, file);
}

export async function deleteScreenshot(writing: WriteAccess, details: Checked<"deleteScreenshot">) {
  const row = await writing.db
    .deleteFrom("screenshots")
    .where("appId", "=", writing.appId)
    .where("id", "=", details.screenshotId)
    .returning(["feedbackId", "logName"])
    .executeTakeFirst();
  if (!row) return { deleted: false };
  await addHistory(writing, [
    {
      action: "feedback.screenshot_deleted",
      recordId: row.feedbackId,
      details: { ...details, logName: row.logName },
    },
  ]);
  return { deleted: true };
}
