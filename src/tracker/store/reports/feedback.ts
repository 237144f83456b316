import { randomUUID } from "node:crypto";
import { Failure } from "../../../core/contract/errors.js";
import type { ReportFields } from "../../../core/contract/inputs.js";
import { type Feedback, REPORT_FIELDS } from "../../../core/contract/records.js";
import type { Db } from "../database.js";
import { addHistory } from "../history.js";
import { isVisible } from "../visible.js";
import type { ReadAccess, WriteAccess } from "../write.js";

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

export async function findFeedback({ db, appId }: ReadAccess, id: string): Promise<Feedback> {
  const feedback = await selectFeedback(db, appId).where("id", "=", id).executeTakeFirst();
  if (!feedback) throw feedbackNotFound([id]);
  return feedback;
}

export async function insertFeedback(
  writing: WriteAccess,
  fields: ReportFields,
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

/** The app's reports among these IDs, in the order given. */
export async function feedbackByIds(db: Db, appId: string, ids: string[]) {
  if (ids.length === 0) return [];
  // The app is checked here, since SQLite would rather walk its index than look up the IDs.
  const query = db.selectFrom("feedback").select([...REPORT_FIELDS, "appId"]);
  const rows = await query.where("id", "in", ids).where(isVisible).execute();
  const found = rows.flatMap(({ appId: owner, ...report }) => (owner === appId ? [report] : []));
  return ids.flatMap((id) => found.filter((report) => report.id === id));
}

/** These reports, in the order given. It fails unless the app has them all. */
export async function findReports({ db, appId }: ReadAccess, ids: string[]): Promise<Feedback[]> {
  const found = await feedbackByIds(db, appId, ids);
  const missing = ids.filter((id) => !found.some((report) => report.id === id));
  if (missing.length > 0) throw feedbackNotFound(missing);
  return found;
}
