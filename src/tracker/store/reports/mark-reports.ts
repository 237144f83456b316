import type { Feedback } from "../../../core/contract/records.js";
import { MERGED, settle } from "../../../core/fixes/reports.js";
import type { WriteAccess } from "../write.js";
import { type Attempt, attemptsOn } from "./attempts.js";
import { originalsOf } from "./duplicates.js";
import { isUnresolved, storeStatus } from "./feedback-status.js";

type Report = Pick<Feedback, "id" | "status">;

/**
 * Lets the change requests of merged pull requests mark their reports. A link that predates stages
 * is left out unless asked for, so that an upgrade does not mark old reports.
 */
export async function allowMarking(
  { db, appId }: WriteAccess,
  repositoryId: number,
  numbers: number[],
  { withOlderLinks }: { withOlderLinks: boolean },
): Promise<void> {
  if (numbers.length === 0) return;
  await db
    .updateTable("changeRequests")
    .set({ marksReports: 1 })
    .where("appId", "=", appId)
    .where("repositoryId", "=", repositoryId)
    .where("number", "in", numbers)
    .where("marksReports", "=", 0)
    .where("predatesStages", "in", withOlderLinks ? [0, 1] : [0])
    .execute();
}

/**
 * Marks the reports of these change requests fixed where a fix has landed, and reopens those whose
 * fix has been undone.
 */
export async function markReports(writing: WriteAccess, changeRequestIds: string[]): Promise<void> {
  if (changeRequestIds.length === 0) return;
  const covered = await writing.db
    .selectFrom("changeRequestFeedback")
    .select("feedbackId")
    .distinct()
    .where("changeRequestId", "in", changeRequestIds)
    .execute();
  const ids = covered.map(({ feedbackId }) => feedbackId);
  await markGroups(writing, ids);
}

/** `markReports` for these reports, each with its original and its duplicates. */
export async function markGroups(writing: WriteAccess, ids: string[]): Promise<void> {
  const originals = await originalsOf(writing.db, ids);
  const reports = await writing.db
    .selectFrom("feedback")
    .select(["id", "status"])
    .where(
      "id",
      "in",
      ids.map((id) => originals.get(id) ?? id),
    )
    .orderBy("seq")
    .execute();
  const all = await attemptsOn(writing.db, reports);
  for (const report of reports) {
    const attempts = all.filter(({ feedbackId }) => feedbackId === report.id);
    const { fixes, failure, isFixed } = settle(attempts);
    const failureId = failure?.id ?? null;
    for (const attempt of attempts.filter(({ stage }) => MERGED.includes(stage))) {
      if (attempt.failureId !== failureId) await setCover(writing, attempt, { failureId });
    }

    const undone = attempts.filter((one) => one.marked === 1 && !fixes.includes(one));
    for (const attempt of undone) await setCover(writing, attempt, { marked: 0 });
    if (undone[0] && fixes[0]) await setCover(writing, fixes[0], { marked: 1 });
    else if (undone[0]) await takeBack(writing, report, (failure ?? undone[0]).id);

    const fix = fixes.find(({ marksReports }) => marksReports === 1);
    if (!fix || !isFixed || !isUnresolved(report.status)) continue;
    await storeStatus(writing, [report], "fixed", { changeRequestId: fix.id });
    await setCover(writing, fix, { marked: 1 });
  }
}

/** Whether a fixed report whose group has changed still has a fix, which then takes the mark. */
export async function staysFixed(writing: WriteAccess, report: Report): Promise<boolean> {
  if (report.status !== "fixed") return false;
  const { fixes } = settle(await attemptsOn(writing.db, [report]));
  const fix =
    fixes.find(({ marked }) => marked === 1) ?? fixes.find((one) => one.marksReports === 1);
  if (fix) await setCover(writing, fix, { marked: 1 });
  return !!fix;
}

async function takeBack(writing: WriteAccess, report: Report, changeRequestId: string) {
  if (report.status !== "fixed") return;
  await storeStatus(writing, [report], "open", { changeRequestId });
  await writing.db
    .updateTable("changeRequests")
    .set((eb) => ({ reopenedReports: eb("reopenedReports", "+", 1) }))
    .where("id", "=", changeRequestId)
    .execute();
}

async function setCover(
  { db }: WriteAccess,
  { id, coveredId }: Attempt,
  fields: { marked: number } | { failureId: string | null },
) {
  await db
    .updateTable("changeRequestFeedback")
    .set(fields)
    .where("changeRequestId", "=", id)
    .where("feedbackId", "=", coveredId)
    .execute();
}
