// Writes into a copy what its remote tracker has said. Only differences are written.
import { sql } from "kysely";
import { LONGEST_TITLE } from "../../core/contract/inputs.js";
import { readChangeRequest } from "../../core/contract/operations/remote-records.js";
import type { AnyChangeRequest } from "../../core/contract/operations/tracker.js";
import { parsePullRequestUrl, pullRequestUrl } from "../../core/contract/pull-request-url.js";
import { BODY_FIELDS, type Feedback, type FeedbackStatus } from "../../core/contract/records.js";
import { shorten } from "../../core/text/escape.js";
import { addHistory } from "../store/history.js";
import { selectWork } from "../store/reports/attempts.js";
import { attach } from "../store/reports/change-requests.js";
import { deleteClaims } from "../store/reports/claims.js";
import { selectMembers } from "../store/reports/duplicates.js";
import { actionOf, isUnresolved } from "../store/reports/feedback-status.js";
import { feedbackByIds } from "../store/reports/feedback.js";
import type { WriteAccess } from "../store/write.js";
import type { SeenReport } from "./read-lists.js";

const paragraphs = (...texts: (string | undefined)[]) => texts.filter(Boolean).join("\n\n");
const firstLine = (text: string) => shorten(text.split("\n", 1)[0] ?? "", LONGEST_TITLE);

/** A report's texts. Fields whose names we do not know end its description. */
function textsOf(fields: NonNullable<SeenReport["fields"]>) {
  const description = paragraphs(fields.description, fields.rest);
  const texts = Object.fromEntries(BODY_FIELDS.map((name) => [name, fields[name] ?? ""]));
  return {
    ...(texts as Pick<Feedback, (typeof BODY_FIELDS)[number]>),
    kind: fields.kind ?? "bug",
    title: fields.title ?? firstLine(description),
    description,
  };
}

/** `known` has the statuses from before the reading. Another process may have stored later ones. */
export async function saveReports(
  writing: WriteAccess,
  reports: SeenReport[],
  known: Map<string, FeedbackStatus>,
): Promise<void> {
  const { db, appId, time } = writing;
  const ids = reports.map(({ id }) => id);
  const stored = new Map((await feedbackByIds(db, appId, ids)).map((one) => [one.id, one]));
  const added = [];
  for (const { id, status, fields } of reports) {
    const before = stored.get(id);
    if (before && before.status === (known.get(id) ?? "closed")) {
      await updateReport(writing, before, { id, status, ...(fields && { fields }) });
    } else if (!before && fields) {
      const { createdAt = time, updatedAt = createdAt } = fields;
      added.push({ ...textsOf(fields), id, appId, status, createdAt, updatedAt, sourceKey: id });
    }
  }
  if (added.length > 0) await db.insertInto("feedback").values(added).execute();
  await addHistory(
    writing,
    added.map(({ id }) => ({ action: "feedback.created", recordId: id })),
  );
}

async function updateReport(
  writing: WriteAccess,
  before: Feedback,
  { status, fields }: SeenReport,
) {
  const { db, time } = writing;
  const { id, status: from } = before;
  const updatedAt = fields?.updatedAt ?? (status === from ? before.updatedAt : time);
  const next = { ...(fields && textsOf(fields)), status, updatedAt };
  if (Object.entries(next).every(([name, value]) => before[name as keyof Feedback] === value))
    return;
  await db
    .updateTable("feedback")
    .set({ ...next, sourceKey: id })
    .where("id", "=", id)
    .execute();
  if (status !== from) {
    const details = { from, to: status };
    await addHistory(writing, [{ action: actionOf(from, status), recordId: id, details }]);
    if (!isUnresolved(status)) await deleteClaims(db, [id]).execute();
  }
  if (isUnresolved(status)) await noteUnresolved(writing, id, updatedAt);
}

/**
 * Someone changed a report at this time and left it unresolved, so no fix that was merged before
 * then settles it. This also catches one that was marked fixed and reopened between two readings.
 */
async function noteUnresolved({ db }: WriteAccess, id: string, at: string): Promise<void> {
  const mergedLater = selectWork(db)
    .clearSelect()
    .select("id")
    .where("id", "=", sql.ref<string>("changeRequestId"))
    .where("mergedAt", ">=", at);
  await db
    .updateTable("changeRequestFeedback")
    .set({ reopenedAt: at })
    .where("feedbackId", "in", selectMembers(db, [id]))
    .where((eb) => eb.not(eb.exists(mergedLater)))
    .execute();
}

/** A report that the remote tracker has deleted is kept as closed, and no longer looked for. */
export async function closeDeleted(writing: WriteAccess, ids: string[]): Promise<void> {
  for (const report of await feedbackByIds(writing.db, writing.appId, ids)) {
    await updateReport(writing, report, { id: report.id, status: "closed" });
    const update = writing.db.updateTable("feedback").set({ sourceKey: null });
    await update.where("id", "=", report.id).execute();
  }
}

/** A change request covers those of its reports that the copy has. The others join when they come. */
export async function saveChangeRequests(writing: WriteAccess, records: AnyChangeRequest[]) {
  const { db, appId } = writing;
  const ids = records.map(({ id }) => id);
  const stored = await db
    .selectFrom("changeRequests")
    .leftJoin("changeRequestFeedback", "changeRequestId", "id")
    .select(["id", "pullRequestUrl", "feedbackId"])
    .where("id", "in", ids)
    .execute();
  for (const record of new Map(records.map((one) => [one.id, one])).values()) {
    const { id } = record;
    const fields = readChangeRequest(record);
    const rows = stored.filter((row) => row.id === id);
    if (rows.length === 0) await insert(writing, id, fields);

    const { issueIds = [] } = fields;
    const uncovered = issueIds.filter((one) => !rows.some(({ feedbackId }) => feedbackId === one));
    for (const report of await feedbackByIds(db, appId, uncovered)) {
      const isTouched = isUnresolved(report.status) && report.updatedAt > report.createdAt;
      const cover = { changeRequestId: id, feedbackId: report.id };
      const position = issueIds.indexOf(report.id);
      await db
        .insertInto("changeRequestFeedback")
        .values({ ...cover, position, reopenedAt: isTouched ? report.updatedAt : null })
        .execute();
    }

    const ref = parsePullRequestUrl(record.pullRequestUrl ?? "");
    if (!ref || rows[0]?.pullRequestUrl) continue;
    // The remote tracker does not know that we withdrew it.
    await db.updateTable("changeRequests").set({ stage: "waiting" }).where("id", "=", id).execute();
    await attach(writing, id, { pullRequestUrl: pullRequestUrl(ref), linkedBy: null });
  }
}

async function insert(
  writing: WriteAccess,
  id: string,
  fields: ReturnType<typeof readChangeRequest>,
) {
  const { db, appId, actor: creator, time } = writing;
  const instructions = paragraphs(fields.instructions, fields.rest);
  const { title = firstLine(instructions), acceptanceCriteria = "", createdAt = time } = fields;
  await db
    .insertInto("changeRequests")
    .values({
      id,
      appId,
      creator,
      clientRequestId: id,
      rootId: id,
      title,
      instructions,
      acceptanceCriteria,
      createdAt,
      updatedAt: time,
    })
    .execute();
  await addHistory(writing, [{ action: "change_request.created", recordId: id }]);
}
