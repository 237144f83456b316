import { Failure } from "../../../core/contract/errors.js";
import type { Feedback } from "../../../core/contract/records.js";
import { addHistory, historyOf } from "../history.js";
import { may, type WriteAccess } from "../write.js";
import { selectAttempts } from "./attempts.js";
import { originalsOf, selectMembers } from "./duplicates.js";
import { isUnresolved, reopen, restoreFixes, storeStatus } from "./feedback-status.js";
import { findFeedback } from "./feedback.js";
import { markGroups, staysFixed } from "./mark-reports.js";
import { buildHasFix } from "./progress.js";

/** If `namedId` is a duplicate, its original is taken. A report's own duplicates move with it. */
export async function markDuplicates(writing: WriteAccess, ids: string[], namedId: string) {
  const { status } = await findFeedback(writing, namedId);
  if (status === "closed" && !may(writing, "feedback:write")) {
    throw new Failure(
      "forbidden",
      `Report ${namedId} is closed, and closing its duplicates needs the feedback:write scope. Leave a note that names it instead.`,
    );
  }
  const originalId = (await originalsOf(writing.db, [namedId])).get(namedId) ?? namedId;
  if (ids.includes(originalId)) {
    throw new Failure(
      "conflict",
      `Report ${namedId} is a duplicate of ${originalId}, so it cannot be its original. Undo that first, with duplicateOf "".`,
    );
  }
  for (const id of ids) {
    if ((await originalsOf(writing.db, [id])).get(id) === originalId) continue;
    const former = await leaveGroup(writing, id);
    const report = await findFeedback(writing, id);
    // "Fixed" and "closed" may not hold by the time of an undo, and open hides nothing.
    const ownStatus = former?.ownStatus ?? (isUnresolved(report.status) ? report.status : "open");
    const original = await findFeedback(writing, originalId);
    // A report from a build that has the fix is a regression.
    if (original.status !== "closed" && (await buildHasFix(writing, original, report.appVersion))) {
      await reopen(writing, original, { regression: id });
    }
    await joinGroup(writing, report, await findFeedback(writing, originalId), ownStatus);
  }
}

/** Each report gets its own status back, unless a fix of its own has landed. */
export async function unmarkDuplicates(writing: WriteAccess, ids: string[]) {
  for (const id of ids) {
    const former = await leaveGroup(writing, id);
    if (!former) continue;
    const details = { duplicateOf: former.originalId };
    await addHistory(writing, [{ action: "feedback.unmarked_duplicate", recordId: id, details }]);
    const report = await findFeedback(writing, id);
    if (!(await staysFixed(writing, report)))
      await storeStatus(writing, [report], former.ownStatus);
    await markGroups(writing, [id]);
  }
}

async function joinGroup(
  writing: WriteAccess,
  report: Feedback,
  original: Feedback,
  ownStatus: Feedback["status"],
) {
  const { db, time } = writing;
  const [{ id }, originalId] = [report, original.id];
  // A fix that landed before this moment was not made for the original, so it must neither mark the
  // original fixed nor keep it from the agents.
  const covers = db
    .updateTable("changeRequestFeedback")
    .where("feedbackId", "in", selectMembers(db, [id]));
  const attemptsOf = (member: string) =>
    selectAttempts(db)
      .select("id")
      .where("feedbackId", "in", selectMembers(db, [member]));
  await covers.set({ marked: 0 }).execute();
  await covers
    .set({ reopenedAt: time })
    .where("reopenedAt", "is", null)
    .where("changeRequestId", "in", attemptsOf(id).where("landed", "=", 1))
    .where("changeRequestId", "not in", attemptsOf(originalId))
    .execute();

  const details = { duplicateOf: originalId };
  await addHistory(writing, [{ action: "feedback.marked_duplicate", recordId: id, details }]);
  await storeStatus(writing, [report], original.status, details);
  await db.updateTable("duplicates").set({ originalId }).where("originalId", "=", id).execute();
  await db.insertInto("duplicates").values({ feedbackId: id, originalId, ownStatus }).execute();
  await markGroups(writing, [originalId]);
}

/** If the group was fixed only by this report's change request, the rest of it is open again. */
async function leaveGroup(writing: WriteAccess, id: string) {
  const { db } = writing;
  const former = await db
    .deleteFrom("duplicates")
    .where("feedbackId", "=", id)
    .returningAll()
    .executeTakeFirst();
  if (!former) return undefined;
  // Its own fix counts again, unless its tester has said since that it does not work.
  const history = await historyOf(writing, [id]);
  const last = history.findLast(
    ({ action, details }) =>
      action === "feedback.marked_duplicate" ||
      (action === "feedback.replied" && details.answer === "stillHappens"),
  );
  if (last?.action === "feedback.marked_duplicate") await restoreFixes(writing, { id }, last.at);
  const original = await findFeedback(writing, former.originalId);
  const hadMarked = await selectAttempts(db)
    .select("id")
    .where("feedbackId", "=", id)
    .where("marked", "=", 1)
    .executeTakeFirst();
  if (hadMarked && !(await staysFixed(writing, original))) {
    await storeStatus(writing, [original], "open");
  }
  // Its fix may have waited for this report's pull request.
  await markGroups(writing, [original.id]);
  return former;
}
