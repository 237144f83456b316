import { createHmac } from "node:crypto";
import type { Attachment } from "../../../core/contract/attachments.js";
import { Failure } from "../../../core/contract/errors.js";
import type { ReportFields } from "../../../core/contract/inputs.js";
import type { Feedback } from "../../../core/contract/records.js";
import { addHistory } from "../history.js";
import { hashSecret, randomSecret } from "../secrets.js";
import type { WriteAccess } from "../write.js";
import { digestOf, insertAttachment } from "./attachments.js";
import { isUnresolved } from "./feedback-status.js";
import { insertFeedback, selectFeedback } from "./feedback.js";
import { insertStatusLink } from "./status-links.js";

interface SentForm<Sent> {
  formKey: string;
  /** The same for each post of one loaded form, also after Back. */
  nonce: string;
  /** The tester's answer, once asked: the status key of the report to correct, or "" for a new one. */
  corrects: string | null;
  fields: ReportFields;
  attachments: Sent[];
}

/**
 * Stores a report from the testers' form, and gives the key of its status link. The same post again
 * is a retry. A changed one is not stored until the tester says whether it corrects `sentBefore`.
 */
export async function sendReport<Sent extends Attachment>(
  writing: WriteAccess,
  sent: SentForm<Sent>,
) {
  const { formKey, nonce, corrects, fields, attachments } = sent;
  const earlier = await reportsSentWith(writing, nonce);
  const isSame = ({ report, digests }: (typeof earlier)[number]) =>
    changedFields(report, fields).length === 0 &&
    attachments.every((file) => digests.includes(digestOf(file)));
  // Nobody would read a correction of a report that is fixed or closed.
  const open = earlier.filter(({ report }) => isUnresolved(report.status));
  const corrected = open.find(({ key }) => key === corrects);
  const repeated = earlier.find(isSame);
  if (repeated && !corrected) return { key: repeated.key };

  const wasSent = (file: Sent) => earlier.some(({ digests }) => digests.includes(digestOf(file)));
  if (corrects === null && open[0]) {
    const kept = attachments.map((file) => ({ ...file, wasSent: wasSent(file) }));
    return { sentBefore: { key: open[0].key, title: open[0].report.title }, kept };
  }

  const { report, key } = corrected ?? (await insertWithLink(writing, fields, nonce, formKey));
  if (corrected) await correct(writing, report, fields);
  for (const file of attachments) {
    // After Back the form still holds the last report's files. Only the tester can say that they belong.
    if (corrects !== null || !wasSent(file)) await insertAttachment(writing, report.id, file);
  }
  return { key };
}

/** Stores a report from a program, once for each `clientRequestId` and token name. */
export async function submitReport(
  writing: WriteAccess,
  fields: ReportFields,
  clientRequestId?: string,
) {
  const nonce = `${writing.actor} ${clientRequestId ?? randomSecret()}`;
  const [earlier] = clientRequestId ? await reportsSentWith(writing, nonce) : [];
  if (earlier && changedFields(earlier.report, fields).length > 0) {
    throw new Failure(
      "conflict",
      "That clientRequestId was used for another report. Make a new UUID for this one.",
    );
  }
  return earlier ?? insertWithLink(writing, fields, nonce);
}

async function insertWithLink(
  writing: WriteAccess,
  fields: ReportFields,
  nonce: string,
  formKey?: string,
) {
  const report = await insertFeedback(writing, fields);
  const key = statusKey(nonce, report.id);
  await insertStatusLink(writing, {
    key,
    feedbackId: report.id,
    formKey,
    nonceHash: hashSecret(nonce),
  });
  return { report, key };
}

/** Derived, so that a repeat gets the same link although neither key nor nonce is stored. */
const statusKey = (nonce: string, id: string) =>
  createHmac("sha256", nonce).update(id).digest("base64url");

/** Newest first, each with its status key and the digests of its files. */
async function reportsSentWith({ db, appId }: WriteAccess, nonce: string) {
  const ids = db
    .selectFrom("statusLinks")
    .select("feedbackId")
    .where("nonceHash", "=", hashSecret(nonce));
  const reports = await selectFeedback(db, appId)
    .where("id", "in", ids)
    .orderBy("seq", "desc")
    .execute();
  const files = await db
    .selectFrom("screenshots")
    .select(["feedbackId", "digest"])
    .where("feedbackId", "in", ids)
    .execute();
  return reports.map((report) => ({
    report,
    key: statusKey(nonce, report.id),
    digests: files.filter(({ feedbackId }) => feedbackId === report.id).map(({ digest }) => digest),
  }));
}

const changedFields = (report: Feedback, fields: ReportFields) =>
  (Object.keys(fields) as (keyof ReportFields)[]).filter(
    (name) => fields[name].trim() !== report[name].trim(),
  );

/** The history keeps the text that a correction replaces. */
async function correct(
  writing: WriteAccess,
  report: Feedback,
  fields: ReportFields,
): Promise<void> {
  const names = changedFields(report, fields);
  if (names.length === 0) return;
  await writing.db
    .updateTable("feedback")
    .set({ ...fields, updatedAt: writing.time })
    .where("id", "=", report.id)
    .execute();
  const details = Object.fromEntries(names.map((name) => [name, report[name]]));
  await addHistory(writing, [{ action: "feedback.edited", recordId: report.id, details }]);
}
