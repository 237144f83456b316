// From the fates of pull requests to the stages of change requests, and the status of reports.
import type { FollowUpKind, Stage } from "../contract/records.js";

export const IN_PROGRESS: readonly Stage[] = ["waiting", "in_review"];
export const MERGED: readonly Stage[] = ["merged", "released"];
const FAILED: readonly Stage[] = ["abandoned", "reverted"];

/** A change request, with what is known of its pull request. */
export interface Work {
  id: string;
  /** The first of its family: itself, or the change request that its follow-ups lead back to. */
  rootId: string;
  followUpKind: FollowUpKind | null;
  stage: Stage;
  createdAt: string;
  repositoryId: number | null;
  mergedAt: string | null;
  /** When it was reverted or given up. */
  endedAt: string | null;
  /** The time of the first build that has its own pull request. */
  builtAt: string | null;
}

export const isPart = ({ followUpKind }: Pick<Work, "followUpKind">) => followUpKind === "part";

/** A reverted part is missed, unless more of the work was merged afterwards. */
const isMissed = (part: Work, all: Work[]) =>
  part.stage === "reverted" &&
  !all.some(
    ({ rootId, stage, mergedAt }) =>
      rootId === part.rootId && MERGED.includes(stage) && (mergedAt ?? "") > (part.endedAt ?? ""),
  );

/** The parts without which a fix is not whole. One that comes after its release adds to it. */
export function partsOf<Part extends Work>(fix: Work & { releasedAt: string | null }, all: Part[]) {
  const { releasedAt } = fix;
  return all
    .filter((part) => isPart(part) && !isPart(fix) && part.rootId === fix.rootId)
    .filter((part) => !FAILED.includes(part.stage) || isMissed(part, all))
    .filter(({ builtAt }) => !releasedAt || (!!builtAt && builtAt <= releasedAt));
}

/** A change request, as an attempt to fix one report. */
interface Covering extends Work {
  landed: boolean;
  /** Someone has said since that the report is not fixed. */
  isReopened: boolean;
}

/** What a report's attempts come to. */
export function settle<One extends Covering>(attempts: One[]) {
  const standing = attempts.filter(
    (one) => !isPart(one) && !FAILED.includes(one.stage) && one.stage !== "withdrawn",
  );
  const isLater = (other: One, failed: One) => other.createdAt > (failed.endedAt ?? "");
  // The iOS fix does not make up for the Android one.
  const isReplaced = (failed: One) =>
    standing.some(
      (other) =>
        other.repositoryId === failed.repositoryId ||
        isLater(other, failed) ||
        (other.rootId === failed.rootId && other.followUpKind === "replacement"),
    );
  const failure = attempts.find((one) =>
    isPart(one)
      ? isMissed(one, attempts) && !standing.some((other) => isLater(other, one))
      : FAILED.includes(one.stage) && !isReplaced(one),
  );
  const merged = standing.filter((one) => MERGED.includes(one.stage) && !one.isReopened);
  const fixes = failure ? [] : merged.filter(({ landed }) => landed);
  const isAwaited = (one: One) =>
    one.stage === "in_review" ||
    (one.stage === "waiting" && !fixes.some(({ rootId }) => rootId === one.rootId)) ||
    (merged.includes(one) && !fixes.some(({ repositoryId }) => repositoryId === one.repositoryId));
  return {
    /** Those that have landed. None while there is a failure. */
    fixes,
    /** An attempt that was abandoned or reverted, and that nothing has replaced. */
    failure,
    /** There is a fix, and no other work on the report is still to land. */
    isFixed: fixes.length > 0 && !attempts.some(isAwaited),
  };
}
