import { QUESTION_HOLDS_DAYS } from "../../../core/contract/tester-replies.js";
import { shorten } from "../../../core/text/escape.js";
import type { Db } from "../database.js";
import { addHistory } from "../history.js";
import type { WriteAccess } from "../write.js";
import { addNotes } from "./notes.js";

/** The questions, in every app, to which their tester has not replied. */
export const selectUnanswered = (db: Db) => db.selectFrom("questions").where("replyId", "is", null);

/** The IDs of the reports that wait for their tester's answer, and so are not offered to agents. */
export function selectAwaitingAnswer(db: Db) {
  const since = new Date(Date.now() - QUESTION_HOLDS_DAYS * 86_400_000).toISOString();
  return selectUnanswered(db).select("feedbackId").where("askedAt", ">", since);
}

/** The questions on these reports, oldest first. `answer` is the tester's next reply, or null. */
export async function questionsOn(db: Db, ids: string[]) {
  if (ids.length === 0) return [];
  return db
    .selectFrom("questions")
    .leftJoin("testerReplies", "testerReplies.id", "replyId")
    .select(["questions.feedbackId", "questions.text", "askedAt", "testerReplies.text as answer"])
    .where("questions.feedbackId", "in", ids)
    .orderBy("questions.seq")
    .execute();
}

export type Question = Awaited<ReturnType<typeof questionsOn>>[number];

export const unanswered = (questions: Question[]) =>
  questions.filter(({ answer }) => answer === null).map(({ text }) => text);

/** The `questions` field of a report in an agent's list. Its notes have all of them, whole. */
export function questionsField(all: Question[], id: string) {
  const questions = all
    .filter(({ feedbackId }) => feedbackId === id)
    .slice(-2)
    .map(({ text, askedAt, answer }) => ({
      text: shorten(text, 300),
      askedAt,
      answer: answer && shorten(answer, 1000),
    }));
  return questions.length > 0 ? { questions } : {};
}

/** Asks a report's tester, and keeps the question as a note. Repeating an open one is a retry. */
export async function ask(writing: WriteAccess, feedbackId: string, text: string): Promise<void> {
  const { db, actor: author, time } = writing;
  if (unanswered(await questionsOn(db, [feedbackId])).includes(text)) return;
  await db.insertInto("questions").values({ feedbackId, text, askedAt: time }).execute();
  const note = `Question to the tester.\n${text}`;
  await addNotes(db, [{ feedbackId, author, createdAt: time, text: note }]);
  await addHistory(writing, [{ action: "feedback.noted", recordId: feedbackId }]);
}
