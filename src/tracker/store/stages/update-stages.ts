import type { Stage } from "../../../core/contract/records.js";
import { endClaims } from "../claims.js";
import { addHistory } from "../history.js";
import type { Writing } from "../write.js";
import { markReports } from "./mark-reports.js";
import { readRelated, type RelatedPullRequests, selectHeld } from "./pull-requests.js";
import { IN_PROGRESS, isPart, MERGED, releaseOfFix, stageOfPullRequest } from "./rules.js";

type Member = Awaited<ReturnType<typeof readFamilies>>[number];

/** Derives the stage of all that these pull requests hold, and then their reports' status. */
export async function updateRelated(writing: Writing, related: RelatedPullRequests): Promise<void> {
  const held = await selectHeld(writing, related.repositoryId, related.numbers)
    .select(["id", "rootId"])
    .execute();
  await markReports(writing, await updateStages(writing, held, related));
}

/**
 * Derives the stages of linked change requests from the stored facts, so the order in which those
 * arrived does not matter. `related` has their pull requests, if a linker has recorded them. It
 * gives the IDs of their families, if those families' reports may need marking.
 */
export async function updateStages(
  writing: Writing,
  changed: { id: string; rootId: string }[],
  related?: RelatedPullRequests,
): Promise<string[]> {
  if (changed.length === 0) return [];
  const members = await readFamilies(
    writing,
    changed.map(({ rootId }) => rootId),
  );
  const areInProgress = () => members.every(({ stage }) => IN_PROGRESS.includes(stage));
  const wereInProgress = areInProgress();
  const ids = new Set(changed.map(({ id }) => id));
  // Parts first, since a fix is released only when they are.
  for (const member of members.toSorted((a, b) => Number(isPart(b)) - Number(isPart(a)))) {
    const family = members.filter(({ rootId }) => rootId === member.rootId);
    const own = ids.has(member.id) ? fromPullRequest(member, related) : member;
    const parts = isPart(member) ? [] : family.filter(isPart);
    const isMerged = MERGED.includes(own.stage);
    const release = isMerged
      ? releaseOfFix(await ownRelease(writing, member, related), parts, member.releasedAt)
      : undefined;
    const { releasedIn, releasedAt } = release ?? member;
    const stage = release ? "released" : isMerged ? "merged" : own.stage;
    const next = { stage, landed: own.landed, releasedIn, releasedAt };
    await save(writing, member, next);
    Object.assign(member, next);
  }
  return wereInProgress && areInProgress() ? [] : members.map(({ id }) => id);
}

function readFamilies({ db }: Writing, rootIds: string[]) {
  return db
    .selectFrom("changeRequests as request")
    .leftJoin("pullRequests as pull", (join) =>
      join
        .onRef("pull.appId", "=", "request.appId")
        .onRef("pull.repositoryId", "=", "request.repositoryId")
        .onRef("pull.number", "=", "request.number"),
    )
    .select(["id", "rootId", "followUpKind", "pullRequestUrl", "unnamed", "completedAt", "stage"])
    .select(["request.number", "request.landed", "request.releasedIn", "request.releasedAt"])
    .select(["request.repositoryId", "mergedAt", "pull.releasedAt as firstReleasedAt"])
    .where("rootId", "in", [...new Set(rootIds)])
    .orderBy("seq")
    .execute();
}

function fromPullRequest(member: Member, related: RelatedPullRequests | undefined) {
  const { number, completedAt } = member;
  const known = related && number !== null;
  const stage = stageOfPullRequest(
    member,
    known ? related.rows.get(number) : undefined,
    !known || related.stands(number),
  );
  const landed = completedAt !== null || (known && related.hasLanded(number));
  return { stage, landed: Number(stage === "merged" && !!landed) };
}

/** The release of its own pull request, which may be in another repository than `related`. */
async function ownRelease(writing: Writing, member: Member, related?: RelatedPullRequests) {
  const { repositoryId, number, firstReleasedAt } = member;
  if (!firstReleasedAt || !repositoryId || !number) return undefined;
  const isRead = related?.repositoryId === repositoryId && related.rows.has(number);
  return (isRead ? related : await readRelated(writing, repositoryId, [number])).releaseOf(number);
}

async function save(
  writing: Writing,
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

/** Keeps track of which reports a merged change request still answers for. */
async function updateCovers({ db }: Writing, before: Member, stage: Stage) {
  const { id, rootId, mergedAt, completedAt } = before;
  const covers = db.updateTable("changeRequestFeedback");
  const own = covers.where("changeRequestId", "=", id);
  const family = db.selectFrom("changeRequests").select("id").where("rootId", "=", rootId);

  if (stage === "reverted" && isPart(before)) {
    await covers
      .set({ revertedPartId: id })
      .where("changeRequestId", "in", family.where("stage", "in", MERGED))
      .where("revertedPartId", "is", null)
      .execute();
  }
  if (!MERGED.includes(stage) || MERGED.includes(before.stage)) return;
  if (before.stage !== "reverted") {
    await own
      .set({ reopenedAt: null })
      .where("reopenedAt", "<=", mergedAt ?? completedAt)
      .execute();
    return;
  }
  // A revert of its revert is a new landing.
  await own.set({ reopenedAt: null }).execute();
  const otherRevertedPart = family
    .where("followUpKind", "=", "part")
    .where("stage", "=", "reverted")
    .limit(1);
  await covers
    .set({ revertedPartId: otherRevertedPart })
    .where("changeRequestId", "in", family)
    .where("revertedPartId", "=", id)
    .execute();
  await db.updateTable("changeRequests").set({ reopenedReports: 0 }).where("id", "=", id).execute();
}
