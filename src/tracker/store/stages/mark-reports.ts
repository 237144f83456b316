import type { Feedback } from "../../../core/contract/records.js";
import { originalsOf } from "../duplicates.js";
import { isUnresolved, storeStatus } from "../feedback-status.js";
import type { Writing } from "../write.js";
import { type Attempt, attemptsOn } from "./attempts.js";
import { MERGED } from "./rules.js";

type Report = Pick<Feedback, "id" | "status">;

interface MarkOptions {
  waitForReviews?: boolean;
}

const isLandedFix = ({ live, stage, landed }: Attempt) =>
  live && MERGED.includes(stage) && landed === 1;

/**
 * Lets the change requests of merged pull requests mark their reports. A link that predates stages
 * is left out unless asked for, so that an upgrade does not mark old reports.
 */
export async function allowMarking(
  { db, appId }: Writing,
  repositoryId: number,
  numbers: number[],
  { withOlderLinks }: { withOlderLinks: boolean },
): Promise<void> {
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
 * fix has been undone. It gives the IDs of those that it marked.
 */
export async function markReports(
  writing: Writing,
  changeRequestIds: string[],
  options?: MarkOptions,
): Promise<string[]> {
  if (changeRequestIds.length === 0) return [];
  const covered = await writing.db
    .selectFrom("changeRequestFeedback")
    .select("feedbackId")
    .distinct()
    .where("changeRequestId", "in", changeRequestIds)
    .execute();
  const ids = covered.map(({ feedbackId }) => feedbackId);
  return markGroups(writing, ids, options);
}

/** `markReports` for these reports, each with its original and its duplicates. */
export async function markGroups(
  writing: Writing,
  ids: string[],
  { waitForReviews = true }: MarkOptions = {},
): Promise<string[]> {
  const originals = await originalsOf(writing.db, ids);
  const originalOf = (id: string) => originals.get(id) ?? id;
  const reports = await writing.db
    .selectFrom("feedback")
    .select(["id", "status"])
    .where("id", "in", ids.map(originalOf))
    .orderBy("seq")
    .execute();
  const all = await attemptsOn(writing.db, reports);
  const marked: string[] = [];
  for (const report of reports) {
    const attempts = all.filter(({ feedbackId }) => feedbackId === report.id);
    const fixes = attempts.filter(isLandedFix);
    const markedBy = attempts.find((attempt) => attempt.marked === 1);
    if (markedBy && !fixes.includes(markedBy)) await takeBack(writing, report, markedBy, fixes[0]);

    const fix = fixes.find(({ marksReports }) => marksReports === 1);
    const waits = waitForReviews && attempts.some(({ stage }) => stage === "in_review");
    if (!fix || waits || !isUnresolved(report.status)) continue;
    await storeStatus(writing, [report], "fixed", { changeRequestId: fix.id });
    await setMarked(writing, fix, 1);
    marked.push(report.id);
  }
  return ids.filter((id) => marked.includes(originalOf(id)));
}

/** Whether a fixed report whose group has changed still has a fix, which then takes the mark. */
export async function staysFixed(writing: Writing, report: Report): Promise<boolean> {
  if (report.status !== "fixed") return false;
  const fixes = (await attemptsOn(writing.db, [report])).filter(isLandedFix);
  const fix =
    fixes.find(({ marked }) => marked === 1) ?? fixes.find((one) => one.marksReports === 1);
  if (fix) await setMarked(writing, fix, 1);
  return !!fix;
}

/** Reopens a report that an undone fix had marked, unless another fix stands. */
async function takeBack(
  writing: Writing,
  report: Report,
  undone: Attempt,
  other: Attempt | undefined,
) {
  await setMarked(writing, undone, 0);
  if (other) return setMarked(writing, other, 1);
  const changeRequestId = undone.revertedPartId ?? undone.id;
  await storeStatus(writing, [report], "open", { changeRequestId });
  await writing.db
    .updateTable("changeRequests")
    .set((eb) => ({ reopenedReports: eb("reopenedReports", "+", 1) }))
    .where("id", "=", changeRequestId)
    .execute();
}

async function setMarked({ db }: Writing, { id, coveredId }: Attempt, marked: number) {
  await db
    .updateTable("changeRequestFeedback")
    .set({ marked })
    .where("changeRequestId", "=", id)
    .where("feedbackId", "=", coveredId)
    .execute();
}
