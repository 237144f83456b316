import { createHash, randomUUID } from "node:crypto";
import {
  type Attachment,
  AttachmentRefused,
  DEFAULT_STORAGE_MB,
  requireRoom,
  type Screenshot,
} from "../../../core/contract/attachments.js";
import { Failure } from "../../../core/contract/errors.js";
import { addHistory } from "../history.js";
import type { ReadAccess, WriteAccess } from "../write.js";

const FIELDS = [
  "id",
  "feedbackId as issueId",
  "width",
  "height",
  "bytes",
  "createdAt",
  "logName",
] as const;

export type StoredAttachment = Screenshot & { logName: string | null };

export const digestOf = ({ data }: Attachment) => createHash("sha256").update(data).digest("hex");

/** An app's screenshots and logs without their data, oldest first. */
export const selectAttachments = ({ db, appId }: ReadAccess) =>
  db.selectFrom("screenshots").select(FIELDS).where("appId", "=", appId).orderBy("seq");

export const attachmentsOf = (reading: ReadAccess, reportIds: string[]) =>
  selectAttachments(reading).where("feedbackId", "in", reportIds).execute();

/** The `screenshots` and `logs` fields of a result, each if there are any. */
export function attachmentFields(all: StoredAttachment[]) {
  const screenshots = all.flatMap(({ id, issueId, logName }) => (logName ? [] : { id, issueId }));
  const logs = all.flatMap(({ id, issueId, logName: name, bytes }) =>
    name ? { id, issueId, name, bytes } : [],
  );
  return { ...(screenshots.length > 0 && { screenshots }), ...(logs.length > 0 && { logs }) };
}

/** With `kind`, a file of the other kind is not found. */
export async function findAttachment(reading: ReadAccess, id: string, kind?: "screenshot" | "log") {
  let query = selectAttachments(reading).select("data").where("id", "=", id);
  if (kind) query = query.where("logName", kind === "log" ? "is not" : "is", null);
  const found = await query.executeTakeFirst();
  if (found) return found;
  throw new Failure("not_found", `This app has no ${kind ?? "file"} ${id}. Check the ID.`);
}

/** How many bytes an app's screenshots and logs take, and may take. */
export async function screenshotStorage({ db, appId }: ReadAccess) {
  const { used, screenshotMb } = await db
    .selectFrom("apps")
    .select("screenshotMb")
    .select((eb) =>
      eb
        .selectFrom("screenshots")
        .select((inner) => inner.fn.sum("bytes").as("bytes"))
        .where("appId", "=", appId)
        .as("used"),
    )
    .where("id", "=", appId)
    .executeTakeFirstOrThrow();
  return { used: Number(used), most: (screenshotMb ?? DEFAULT_STORAGE_MB) * 1024 * 1024 };
}

/** Adds a file to one of the app's reports. The same file again gives the first one. */
export async function insertAttachment(
  writing: WriteAccess,
  feedbackId: string,
  file: Attachment,
): Promise<StoredAttachment> {
  const { db, appId, actor: addedBy, time: createdAt } = writing;
  const { data, width, height, logName = null } = file;
  const [digest, bytes, id] = [digestOf(file), data.length, randomUUID()];
  const ofReport = selectAttachments(writing).where("feedbackId", "=", feedbackId);
  const same = await ofReport.where("digest", "=", digest).executeTakeFirst();
  if (same) return same;
  requireRoom(await ofReport.execute(), file);
  const { used, most } = await screenshotStorage(writing);
  if (used + bytes > most) throw new AttachmentRefused("storageFull");

  const details = { screenshotId: id, logName };
  await addHistory(writing, [
    { action: "feedback.screenshot_added", recordId: feedbackId, details },
  ]);
  return db
    .insertInto("screenshots")
    .values({
      id,
      appId,
      feedbackId,
      addedBy,
      createdAt,
      digest,
      width,
      height,
      bytes,
      logName,
      data,
    })
    .returning(FIELDS)
    .executeTakeFirstOrThrow();
}
