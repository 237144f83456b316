import { createHash, randomUUID } from "node:crypto";
import { Failure } from "../../core/contract/errors.js";
import {
  type CleanImage,
  DEFAULT_STORAGE_MB,
  MOST_SCREENSHOTS,
  type Screenshot,
  ScreenshotRefused,
} from "../../core/contract/screenshots.js";
import { addHistory } from "./history.js";
import type { Reading, Writing } from "./write.js";

const FIELDS = ["id", "feedbackId as issueId", "width", "height", "bytes", "createdAt"] as const;

export const digestOf = ({ data }: CleanImage) => createHash("sha256").update(data).digest("hex");

/** An app's screenshots without their data, oldest first. */
export const selectScreenshots = ({ db, appId }: Reading) =>
  db.selectFrom("screenshots").select(FIELDS).where("appId", "=", appId).orderBy("seq");

export const screenshotsOf = (reading: Reading, reportIds: string[]): Promise<Screenshot[]> =>
  selectScreenshots(reading).where("feedbackId", "in", reportIds).execute();

/** The `screenshots` field of a result about these reports, if they have any. */
export async function screenshotsField(reading: Reading, reportIds: string[]) {
  const screenshots = (await screenshotsOf(reading, reportIds)).map(({ id, issueId }) => ({
    id,
    issueId,
  }));
  return screenshots.length > 0 ? { screenshots } : {};
}

export async function findScreenshot(reading: Reading, id: string) {
  const query = selectScreenshots(reading).select("data").where("id", "=", id);
  const found = await query.executeTakeFirst();
  if (!found) throw new Failure("not_found", `This app has no screenshot ${id}. Check the ID.`);
  const { data, ...screenshot } = found;
  return { screenshot, data };
}

/** How many bytes an app's screenshots take, and may take. */
export async function screenshotStorage({ db, appId }: Reading) {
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

/** Adds an image to one of the app's reports. The same image again gives the first screenshot. */
export async function insertScreenshot(
  writing: Writing,
  feedbackId: string,
  image: CleanImage,
): Promise<Screenshot> {
  const { db, appId, actor: addedBy, time: createdAt } = writing;
  const [digest, bytes, id] = [digestOf(image), image.data.length, randomUUID()];
  const ofReport = selectScreenshots(writing).where("feedbackId", "=", feedbackId);
  const same = await ofReport.where("digest", "=", digest).executeTakeFirst();
  if (same) return same;
  if ((await ofReport.execute()).length >= MOST_SCREENSHOTS) throw new ScreenshotRefused("tooMany");
  const { used, most } = await screenshotStorage(writing);
  if (used + bytes > most) throw new ScreenshotRefused("storageFull");

  const { data, width, height } = image;
  await addHistory(writing, [
    { action: "feedback.screenshot_added", recordId: feedbackId, details: { screenshotId: id } },
  ]);
  return db
    .insertInto("screenshots")
    .values({ id, appId, feedbackId, addedBy, createdAt, digest, width, height, bytes, data })
    .returning(FIELDS)
    .executeTakeFirstOrThrow();
}
