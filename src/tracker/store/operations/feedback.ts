import type { Checked } from "../../../core/contract/operations/all.js";
import { statusPath } from "../../../core/contract/tester-replies.js";
import { addHistory } from "../history.js";
import { newestFirst } from "../paging.js";
import { attachmentFields, attachmentsOf } from "../reports/attachments.js";
import { changeStatus } from "../reports/feedback-status.js";
import { findFeedback, selectFeedback } from "../reports/feedback.js";
import { submitReport } from "../reports/send-report.js";
import { insertStatusLink } from "../reports/status-links.js";
import { randomSecret } from "../secrets.js";
import type { ReadAccess, WriteAccess } from "../write.js";

export async function listFeedback({ db, appId }: ReadAccess, filter: Checked<"listFeedback">) {
  const { rows, page } = await newestFirst(selectFeedback(db, appId, filter), filter);
  return { feedback: rows, ...page };
}

export async function getFeedback(reading: ReadAccess, { issueId }: Checked<"getFeedback">) {
  return {
    feedback: await findFeedback(reading, issueId),
    ...attachmentFields(await attachmentsOf(reading, [issueId])),
  };
}

export async function addFeedback(writing: WriteAccess, input: Checked<"addFeedback">) {
  const { clientRequestId, ...fields } = input;
  const { report, key } = await submitReport(writing, fields, clientRequestId);
  return { feedback: report, statusPath: statusPath(key) };
}

export async function setFeedbackStatus(
  writing: WriteAccess,
  { issueId, status }: Checked<"setFeedbackStatus">,
) {
  await changeStatus(writing, [await findFeedback(writing, issueId)], status);
  return { feedback: await findFeedback(writing, issueId) };
}

export async function createStatusLink(
  writing: WriteAccess,
  { issueId }: Checked<"createStatusLink">,
) {
  const [{ id }, key] = [await findFeedback(writing, issueId), randomSecret()];
  await insertStatusLink(writing, { key, feedbackId: id });
  await addHistory(writing, [{ action: "feedback.status_link_created", recordId: id }]);
  return { path: statusPath(key) };
}
