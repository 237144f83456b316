import { createHmac } from "node:crypto";
import type { Checked } from "../../core/contract/operations/all.js";
import type { Feedback } from "../../core/contract/records.js";
import type { CleanImage } from "../../core/contract/screenshots.js";
import { isUnresolved } from "./feedback-status.js";
import { insertFeedback, selectFeedback } from "./feedback.js";
import { addHistory } from "./history.js";
import { digestOf, insertScreenshot } from "./screenshots.js";
import { hashSecret } from "./secrets.js";
import { insertStatusLink } from "./status-links.js";
import type { Writing } from "./write.js";

type Fields = Checked<"addFeedback">;

interface SentForm<Image> {
  formKey: string;
  /** The same for each post of one loaded form, also after Back. */
  nonce: string;
  /** The tester's answer, once asked: the status key of the report to correct, or "" for a new one. */
  corrects: string | null;
  fields: Fields;
  images: Image[];
}

/**
 * Stores a report from the testers' form, and gives the key of its status link. The same post again
 * is a retry. A changed one is not stored until the tester says whether it corrects `sentBefore`.
 */
export async function sendReport<Image extends CleanImage>(
  writing: Writing,
  sent: SentForm<Image>,
) {
  const { formKey, nonce, corrects, fields, images } = sent;
  const earlier = await reportsSentWith(writing, nonce);
  const isSame = ({ report, digests }: (typeof earlier)[number]) =>
    changedFields(report, fields).length === 0 &&
    images.every((image) => digests.includes(digestOf(image)));
  // Nobody would read a correction of a report that is fixed or closed.
  const open = earlier.filter(({ report }) => isUnresolved(report.status));
  const corrected = open.find(({ key }) => key === corrects);
  const repeated = earlier.find(isSame);
  if (repeated && !corrected) return { key: repeated.key };

  const wasSent = (image: Image) =>
    earlier.some(({ digests }) => digests.includes(digestOf(image)));
  if (corrects === null && open[0]) {
    const kept = images.map((image) => ({ ...image, wasSent: wasSent(image) }));
    return { sentBefore: { key: open[0].key, title: open[0].report.title }, kept };
  }

  const { id } = corrected?.report ?? (await insertFeedback(writing, fields));
  const key = statusKey(nonce, id);
  if (corrected) await correct(writing, corrected.report, fields);
  else
    await insertStatusLink(writing, { key, feedbackId: id, formKey, nonceHash: hashSecret(nonce) });
  for (const image of images) {
    // After Back the form still holds the last report's files. Only the tester can say that they belong.
    if (corrects !== null || !wasSent(image)) await insertScreenshot(writing, id, image);
  }
  return { key };
}

/** Derived, so that a repeat gets the same link although neither key nor nonce is stored. */
const statusKey = (nonce: string, id: string) =>
  createHmac("sha256", nonce).update(id).digest("base64url");

/** Newest first, each with its status key and the digests of its files. */
async function reportsSentWith({ db, appId }: Writing, nonce: string) {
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

const changedFields = (report: Feedback, fields: Fields) =>
  (Object.keys(fields) as (keyof Fields)[]).filter(
    (name) => fields[name].trim() !== report[name].trim(),
  );

/** The history keeps the text that a correction replaces. */
async function correct(writing: Writing, report: Feedback, fields: Fields): Promise<void> {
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
