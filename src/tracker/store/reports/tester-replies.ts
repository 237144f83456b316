import type { Attachment } from "../../../core/contract/attachments.js";
import { Failure } from "../../../core/contract/errors.js";
import { MOST_REPLIES, type Reply } from "../../../core/contract/tester-replies.js";
import { oneLine, shorten } from "../../../core/text/escape.js";
import type { Db } from "../database.js";
import { addHistory, historyOf } from "../history.js";
import { inPassing } from "../in-passing.js";
import { hashSecret } from "../secrets.js";
import type { ReadAccess, WriteAccess } from "../write.js";
import { digestOf, insertAttachment, selectAttachments } from "./attachments.js";
import { selectGroups } from "./duplicates.js";
import { reopen } from "./feedback-status.js";
import { findFeedback } from "./feedback.js";
import { addNotes } from "./notes.js";
import { buildHasFix } from "./progress.js";

interface SentReply {
  reply: Reply;
  attachments: Attachment[];
  nonce: string;
}

/** Replies have a table of their own, so that a tester's page never has to read the team's notes. */
export const repliesTo = ({ db }: ReadAccess, feedbackId: string) =>
  db
    .selectFrom("testerReplies")
    .select(["id", "answer", "appVersion", "text", "createdAt"])
    .where("feedbackId", "=", feedbackId)
    .orderBy("seq")
    .execute();

/** By report ID, the start of the last "still happens" from its tester or a duplicate's. */
export async function lastStillHappens(db: Db, reports: { id: string }[]) {
  const ids = reports.map(({ id }) => id);
  const latest = db
    .selectFrom("testerReplies")
    .innerJoin(selectGroups(db, ids), "memberId", "feedbackId")
    .select(["reportId", (eb) => eb.fn.max("seq").as("seq")])
    .where("answer", "=", "stillHappens")
    .groupBy("reportId");
  const query = db
    .selectFrom("testerReplies")
    .innerJoin(latest.as("latest"), "latest.seq", "testerReplies.seq")
    .select(["reportId as feedbackId", "appVersion", "text", "createdAt"]);
  const rows = ids.length > 0 ? await query.execute() : [];
  return new Map(
    rows.map(({ feedbackId, appVersion, text, createdAt }) => [
      feedbackId,
      { stillHappens: { appVersion, text: shorten(text, 1000), createdAt } },
    ]),
  );
}

/** The files that a report's tester sent, and not those that the team added. */
export const testerAttachments = (reading: ReadAccess, feedbackId: string) =>
  selectAttachments(reading)
    .where("feedbackId", "=", feedbackId)
    .where("addedBy", "=", "tester")
    .execute();

/** An app's reports with a reply that nobody has read, and since when. */
export const selectUnread = ({ db, appId }: ReadAccess) =>
  db
    .selectFrom("feedback")
    .select(["id", "title", "unreadSince"])
    .where("appId", "=", appId)
    .where("unreadSince", "is not", null)
    .$narrowType<{ unreadSince: string }>();

export async function unreadAmong(db: Db, ids: string[]): Promise<string[]> {
  const query = db
    .selectFrom("feedback")
    .select("id")
    .where("id", "in", ids)
    .where("unreadSince", "is not", null);
  return ids.length > 0 ? (await query.execute()).map(({ id }) => id) : [];
}

/** For when a person opens the report's page. It looks first, so that most visits take no lock. */
export async function markRead(db: Db, id: string): Promise<void> {
  if ((await unreadAmong(db, [id])).length === 0) return;
  await inPassing(
    db.updateTable("feedback").set({ unreadSince: null }).where("id", "=", id).execute(),
  );
}

/**
 * Stores what a tester adds, once, and passes it on as a note. It answers the open questions, and
 * "Still happens" reopens the report, unless their build lacks the fix.
 */
export async function addReply(writing: WriteAccess, feedbackId: string, sent: SentReply) {
  const { db, actor: author, time: createdAt } = writing;
  const { reply, attachments, nonce } = sent;
  // A retry repeats the last reply. Once the team has acted, the same words are a new reply.
  const history = await historyOf(writing, [feedbackId]);
  const since = history.findLast(({ actor }) => actor !== author)?.position;
  const digest = hashSecret(
    JSON.stringify([feedbackId, nonce, since, reply, attachments.map(digestOf)]),
  );
  const earlier = await repliesTo(writing, feedbackId);
  if (earlier.at(-1)?.id.startsWith(digest)) return;
  const id = `${digest} ${earlier.length}`;
  if (earlier.length >= MOST_REPLIES) {
    throw new Failure("conflict", `A report takes ${MOST_REPLIES} replies. Send a new report.`);
  }

  await db
    .insertInto("testerReplies")
    .values({ ...reply, id, feedbackId, createdAt })
    .execute();
  await db
    .updateTable("questions")
    .set({ replyId: id })
    .where("feedbackId", "=", feedbackId)
    .where("replyId", "is", null)
    .execute();
  await db
    .updateTable("feedback")
    .set((eb) => ({
      repliedAt: createdAt,
      unreadSince: eb.fn.coalesce("unreadSince", eb.val(createdAt)),
    }))
    .where("id", "=", feedbackId)
    .execute();
  for (const file of attachments) await insertAttachment(writing, feedbackId, file);
  await addNotes(db, [{ feedbackId, author, createdAt, text: noteOf(sent) }]);
  const details = { answer: reply.answer };
  await addHistory(writing, [{ action: "feedback.replied", recordId: feedbackId, details }]);

  if (reply.answer !== "stillHappens") return;
  // Of course it does in a build that lacks the fix. That stays a note, and the fix stands.
  const report = await findFeedback(writing, feedbackId);
  const hasFix = await buildHasFix(writing, report, reply.appVersion);
  if (hasFix !== false || report.status === "closed") await reopen(writing, report, details);
}

const HEADLINES = { detail: "More detail", works: "Works now", stillHappens: "Still happens" };

function noteOf({ reply: { answer, appVersion, text }, attachments }: SentReply): string {
  const version = appVersion && ` in version ${oneLine(appVersion)}`;
  const kinds = new Set(attachments.map(({ logName }) => (logName ? "logs" : "screenshots")));
  const see = kinds.size > 0 ? ` (see the ${[...kinds].join(" and ")})` : "";
  return `${HEADLINES[answer]}${version}${see}.\n${text}`.trimEnd();
}
