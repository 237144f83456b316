import type { Checked } from "../../contract/operations.js";
import { originalsOf } from "../duplicates.js";
import { changeStatus } from "../feedback-status.js";
import { findReports } from "../find-reports.js";
import { addHistory } from "../history.js";
import { markDuplicates, unmarkDuplicates } from "../mark-duplicates.js";
import { addNotes } from "../notes.js";
import type { Writing } from "../write.js";

export async function updateFeedback(
  writing: Writing,
  { issueIds, status, duplicateOf, note }: Checked<"updateFeedback">,
) {
  const read = () => findReports(writing, issueIds);
  await read();
  if (duplicateOf) await markDuplicates(writing, issueIds, duplicateOf);
  if (duplicateOf === "") await unmarkDuplicates(writing, issueIds);
  if (status) await changeStatus(writing, await read(), status);
  if (note) for (const id of issueIds) await addNote(writing, id, note);

  const originals = await originalsOf(writing.db, issueIds);
  const feedback = (await read()).map(({ id, status }) => ({
    id,
    status,
    duplicateOf: originals.get(id) ?? null,
  }));
  return { feedback };
}

/** A note that repeats its author's last one is taken for a retry. */
async function addNote(writing: Writing, feedbackId: string, text: string) {
  const { db, actor: author, time: createdAt } = writing;
  const last = await db
    .selectFrom("notes")
    .select(["author", "text"])
    .where("feedbackId", "=", feedbackId)
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
  if (last?.author === author && last.text === text) return;
  await addNotes(db, [{ feedbackId, author, text, createdAt }]);
  await addHistory(writing, [{ action: "feedback.noted", recordId: feedbackId }]);
}
