import type { Stage } from "../../../core/contract/records.js";
import { IN_PROGRESS, isPart, MERGED, partsOf } from "../../../core/fixes/reports.js";
import { BATCH } from "../bulk.js";
import { addHistory } from "../history.js";
import { selectWork } from "../reports/attempts.js";
import { endClaims } from "../reports/claims.js";
import { markReports } from "../reports/mark-reports.js";
import type { ReadAccess, WriteAccess } from "../write.js";

type Member = Awaited<ReturnType<typeof readFamilies>>[number];

/** The change requests that these pull requests hold, oldest first. */
export const selectHeld = ({ db, appId }: ReadAccess, repositoryId: number, numbers: number[]) =>
  db
    .selectFrom("changeRequests")
    .where("appId", "=", appId)
    .where("repositoryId", "=", repositoryId)
    .where("number", "in", numbers)
    .orderBy("seq");

function readFamilies(reading: ReadAccess, repositoryId: number, numbers: number[]) {
  return selectWork(reading.db)
    .select(["unnamed", "completedAt", "request.landed", "fate", "pull.landed as pullLanded"])
    .where("rootId", "in", selectHeld(reading, repositoryId, numbers).select("rootId"))
    .orderBy("seq")
    .execute();
}

/** Brings the stages of all that these pull requests hold in line with their fates, and then the reports. */
export async function updateStages(writing: WriteAccess, repositoryId: number, numbers: number[]) {
  const touched: string[] = [];
  for (let start = 0; start < numbers.length; start += BATCH) {
    const members = await readFamilies(writing, repositoryId, numbers.slice(start, start + BATCH));
    const wereInProgress = members.every(({ stage }) => IN_PROGRESS.includes(stage));
    const own = members.map((member) => ({ ...member, stage: stageOf(member) }));
    for (const [index, member] of members.entries()) {
      const { stage } = own[index] ?? member;
      // A fix in parts is released with the last of them.
      const pieces = stage === "merged" ? [member, ...partsOf(member, own)] : [];
      const last = pieces.sort((a, b) => (a.builtAt ?? "").localeCompare(b.builtAt ?? "")).at(-1);
      const isReleased = pieces.length > 0 && pieces.every(({ builtAt }) => builtAt !== null);
      const built = isReleased ? last : undefined;
      await save(writing, member, {
        stage: built ? "released" : stage,
        landed: Number(stage === "merged" && (member.pullLanded === 1 || !!member.completedAt)),
        releasedIn: stage === "reverted" ? member.releasedIn : (built?.builtIn ?? null),
        releasedAt: stage === "reverted" ? member.releasedAt : (built?.builtAt ?? null),
      });
    }
    const areInProgress = own.every(({ stage }) => IN_PROGRESS.includes(stage));
    if (!wereInProgress || !areInProgress) touched.push(...members.map(({ id }) => id));
  }
  while (touched.length > 0) await markReports(writing, touched.splice(0, BATCH));
}

/** The stage that a change request's own pull request gives it, releases aside. */
function stageOf({ number, stage, unnamed, fate }: Member): Stage {
  if (number === null) return stage === "released" ? "merged" : stage;
  return unnamed === 1 ? "abandoned" : (fate ?? "in_review");
}

async function save(
  writing: WriteAccess,
  before: Member,
  next: Pick<Member, "stage" | "landed" | "releasedIn" | "releasedAt">,
) {
  const { stage, releasedIn } = next;
  const fields = ["stage", "landed", "releasedIn", "releasedAt"] as const;
  if (fields.every((field) => next[field] === before[field])) return;
  const shows = stage !== before.stage || releasedIn !== before.releasedIn;
  await writing.db
    .updateTable("changeRequests")
    .set({ ...next, updatedAt: shows ? writing.time : undefined })
    .where("id", "=", before.id)
    .execute();
  if (!shows) return;
  await updateCovers(writing, before, stage);
  if (before.stage === "in_review" && !isPart(before)) await endClaims(writing, before.id);
  await addHistory(writing, [
    {
      action:
        stage === before.stage ? "change_request.version_corrected" : `change_request.${stage}`,
      recordId: before.id,
      details: {
        from: before.stage,
        url: before.pullRequestUrl,
        ...(stage === "released" && { releasedIn }),
      },
    },
  ]);
}

/** Weighs a merge or a revert against what people had decided about the reports. */
async function updateCovers({ db }: WriteAccess, before: Member, stage: Stage) {
  const { id, mergedAt, completedAt } = before;
  const own = db.updateTable("changeRequestFeedback").where("changeRequestId", "=", id);
  if (stage === "reverted") {
    // A report that a person marked fixed rested on this fix too, unless it had been reopened.
    const fixed = db.selectFrom("feedback").select("id").where("status", "=", "fixed");
    await own
      .set({ marked: 1 })
      .where("reopenedAt", "is", null)
      .where((eb) => eb.exists(fixed.whereRef("id", "=", db.dynamic.ref("feedbackId"))))
      .execute();
  }
  if (!MERGED.includes(stage) || MERGED.includes(before.stage)) return;
  // A reopening says nothing of a fix that was merged, or restored, after it.
  const cleared = own.set({ reopenedAt: null });
  if (before.stage !== "reverted") {
    await cleared.where("reopenedAt", "<=", mergedAt ?? completedAt).execute();
    return;
  }
  await cleared.execute();
  await db.updateTable("changeRequests").set({ reopenedReports: 0 }).where("id", "=", id).execute();
}
