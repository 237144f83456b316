import { fieldsOf, pieceOf } from "../../../core/context/pieces.js";
import type { Checked } from "../../../core/contract/operations/all.js";
import { attachmentFields, attachmentsOf, findAttachment } from "../reports/attachments.js";
import { attemptsOn, summaryOf } from "../reports/attempts.js";
import { findChangeRequest } from "../reports/change-requests.js";
import { originalsOf, selectDuplicates } from "../reports/duplicates.js";
import { findFeedback } from "../reports/feedback.js";
import { groupNotes, noteText } from "../reports/group-notes.js";
import type { ReadAccess } from "../write.js";

export async function getFullText(
  reading: ReadAccess,
  { issueId, changeRequestId = "", logId, next }: Checked<"getFullText">,
) {
  if (logId) {
    const { data } = await findAttachment(reading, logId, "log");
    return pieceOf(fieldsOf({ log: data.toString() }), next);
  }
  const fields = issueId
    ? await reportFields(reading, issueId)
    : fieldsOf(await findChangeRequest(reading, changeRequestId));
  return pieceOf(fields, next);
}

/** Notes come last, so that a new one moves no reader's place. */
async function reportFields(reading: ReadAccess, id: string) {
  const { db } = reading;
  const report = await findFeedback(reading, id);
  const duplicates = await selectDuplicates(db, [id]).orderBy("feedbackId").execute();
  const fields = fieldsOf({
    ...report,
    duplicateOf: (await originalsOf(db, [id])).get(id) ?? null,
    duplicates: duplicates.length,
    duplicateIds: duplicates.map(({ feedbackId }) => feedbackId),
    changeRequests: (await attemptsOn(db, [report])).map(summaryOf),
    logs: attachmentFields(await attachmentsOf(reading, [id])).logs ?? [],
  });
  const notes = (await groupNotes(db, [id])).map(({ seq, issueId, author, createdAt }, index) => ({
    name: `note ${index + 1}, by ${author} at ${createdAt}${issueId === id ? "" : ` on ${issueId}`}`,
    read: () => noteText(db, seq),
  }));
  return [...fields, ...notes];
}
