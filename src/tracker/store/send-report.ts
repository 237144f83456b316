import { createHmac } from "node:crypto";
import type { Checked } from "../../core/contract/operations/all.js";
import type { Feedback } from "../../core/contract/records.js";
import type { CleanImage } from "../../core/contract/screenshots.js";
import { isUnresolved } from "./feedback-status.js";
import { insertFeedback, selectFeedback } from "./feedback.js";
import { addHistory } from "./history.js";
import { insertScreenshot } from "./screenshots.js";
import { hashSecret } from "./secrets.js";
import { insertStatusLink } from "./status-links.js";
import type { Writing } from "./write.js";

type Fields = Checked<"addFeedback">;

interface SentForm {
  formKey: string;
  /** The same for each post of one loaded form, also after Back. */
  nonce: string;
  fields: Fields;
  images: CleanImage[];
}

const STORY = ["description", "stepsToReproduce", "expectedResult", "actualResult"] as const;

/**
 * Stores a report from the testers' form, and gives the key of its status link. A form that is sent
 * again completes its report, unless it has been filled with another one.
 */
export async function sendReport(writing: Writing, sent: SentForm): Promise<string> {
  const { formKey, nonce, fields, images } = sent;
  const nonceHash = hashSecret(nonce);
  // Derived, so that a repeat gets the same link although neither key nor nonce is stored.
  const keyOf = (id: string) => createHmac("sha256", nonce).update(id).digest("base64url");
  const earlier = await selectFeedback(writing.db, writing.appId)
    .where("id", "in", (eb) =>
      eb.selectFrom("statusLinks").select("feedbackId").where("nonceHash", "=", nonceHash),
    )
    .orderBy("seq", "desc")
    .execute();

  let report = earlier.find((candidate) => isSameReport(candidate, fields));
  if (report) await complete(writing, report, fields);
  else {
    report = await insertFeedback(writing, fields);
    await insertStatusLink(writing, {
      key: keyOf(report.id),
      feedbackId: report.id,
      formKey,
      nonceHash,
    });
  }
  for (const image of images) await insertScreenshot(writing, report.id, image);
  return keyOf(report.id);
}

const plain = (text: string) => text.normalize("NFKC").replace(/\s+/g, "").toLowerCase();

/** In doubt it is another report: a duplicate costs less than a report that is overwritten. */
function isSameReport(earlier: Feedback, fields: Fields): boolean {
  // Nobody would read what is added to a report that is dealt with.
  if (!isUnresolved(earlier.status)) return Object.keys(changes(earlier, fields)).length === 0;
  const [before, after] = [plain(earlier.title), plain(fields.title)];
  // "Test 1" is not the beginning of "Test 12".
  const titleGoesOn = after.startsWith(before) && !/^\d/.test(after.slice(before.length));
  return (
    titleGoesOn && STORY.every((name) => isMostlyKept(plain(earlier[name]), plain(fields[name])))
  );
}

/** True if the text was added to, or corrected in one place. */
function isMostlyKept(before: string, after: string): boolean {
  if (!after || after.includes(before)) return true;
  let [start, end] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (start + end < before.length && before.at(-1 - end) === after.at(-1 - end)) end++;
  return start + end >= 0.8 * before.length;
}

/** An empty field changes nothing, since a browser may forget its text on the way back. */
function changes(earlier: Feedback, fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields) as [keyof Fields, string][];
  return Object.fromEntries(
    entries.filter(([name, value]) => value.trim() && value.trim() !== earlier[name].trim()),
  );
}

async function complete(writing: Writing, report: Feedback, fields: Fields): Promise<void> {
  const changed = changes(report, fields);
  const names = Object.keys(changed).join(" ");
  if (!names) return;
  await writing.db
    .updateTable("feedback")
    .set({ ...changed, updatedAt: writing.time })
    .where("id", "=", report.id)
    .execute();
  await addHistory(writing, [
    { action: "feedback.edited", recordId: report.id, details: { fields: names } },
  ]);
}
