import { randomUUID } from "node:crypto";
import { Failure } from "../contract/errors.js";
import type { Checked } from "../contract/operations.js";
import { type Feedback, REPORT_FIELDS } from "../contract/records.js";
import type { Db } from "./database.js";
import { addHistory } from "./history.js";
import { isVisible } from "./visible.js";
import type { Reading, Writing } from "./write.js";

/** An app's reports, optionally of one kind or status. */
export function selectFeedback(
  db: Db,
  appId: string,
  { kind, status }: Partial<Pick<Feedback, "kind" | "status">> = {},
) {
  let query = db
    .selectFrom("feedback")
    .select(REPORT_FIELDS)
    .where("appId", "=", appId)
    .where(isVisible);
  if (kind) query = query.where("kind", "=", kind);
  if (status) query = query.where("status", "=", status);
  return query;
}

export function feedbackNotFound(ids: string[]): Failure {
  const message = `This app has no report ${ids.join(", ")}. Take the ID from list_feedback.`;
  return new Failure("not_found", message);
}

export async function findFeedback({ db, appId }: Reading, id: string): Promise<Feedback> {
  const feedback = await selectFeedback(db, appId).where("id", "=", id).executeTakeFirst();
  if (!feedback) throw feedbackNotFound([id]);
  return feedback;
}

export async function insertFeedback(
  writing: Writing,
  fields: Checked<"addFeedback">,
): Promise<Feedback> {
  const { db, appId, time } = writing;
  const id = randomUUID();
  const feedback = await db
    .insertInto("feedback")
    .values({ ...fields, id, appId, status: "open", createdAt: time, updatedAt: time })
    .returning(REPORT_FIELDS)
    .executeTakeFirstOrThrow();
  await addHistory(writing, [{ action: "feedback.created", recordId: id }]);
  return feedback;
}
