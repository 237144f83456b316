import type { Selectable } from "kysely";
import type { Stage } from "../../../core/contract/records.js";
import type { Tables } from "../database.js";
import type { PullRequestRow } from "./pull-requests.js";

type Row = Selectable<Tables["changeRequests"]>;
export type Release = Pick<PullRequestRow, "releasedIn" | "releasedAt">;

export const IN_PROGRESS: readonly Stage[] = ["waiting", "in_review"];
export const MERGED: readonly Stage[] = ["merged", "released"];

export const isPart = ({ followUpKind }: Pick<Row, "followUpKind">) => followUpKind === "part";

/** The stage that a change request's own pull request gives it, releases aside. */
export function stageOfPullRequest(
  { unnamed, completedAt }: Pick<Row, "unnamed" | "completedAt">,
  pull: Pick<PullRequestRow, "state" | "readAt"> | undefined,
  stands: boolean,
): Stage {
  // `complete_change_request` tells of a merge, unless the pull request was read since.
  const isCompleted = completedAt !== null && (!pull || pull.readAt <= completedAt);
  const state = isCompleted ? "merged" : (pull?.state ?? "open");
  if (state === "closed" || unnamed === 1) return "abandoned";
  if (state === "open") return "in_review";
  return stands ? "merged" : "reverted";
}

const timeOf = (release: Release) => release.releasedAt ?? "";

const oldestFirst = (all: Release[]) =>
  all.filter(timeOf).sort((a, b) => timeOf(a).localeCompare(timeOf(b)));

/**
 * The release since which testers have had a pull request: its first, unless a later one shipped a
 * revert of it. Then it is the first after that to ship a revert of the revert.
 */
export function releaseOfPullRequest(
  own: Release | undefined,
  { undoing, restoring }: Record<"undoing" | "restoring", Release[]>,
): Release | undefined {
  if (!own?.releasedAt) return undefined;
  const lost = oldestFirst(undoing).at(-1);
  if (!lost || timeOf(lost) <= timeOf(own)) return own;
  return oldestFirst(restoring).find((release) => timeOf(release) > timeOf(lost));
}

/**
 * The release in which a merged fix is whole: the last of its own and its parts'. Once it has been
 * released, a part that was not out by then does not count.
 */
export function releaseOfFix(
  own: Release | undefined,
  parts: (Release & { stage: Stage; firstReleasedAt: string | null })[],
  releasedAt: string | null,
): Release | undefined {
  const counted = parts.filter(
    ({ firstReleasedAt }) => !releasedAt || (!!firstReleasedAt && firstReleasedAt <= releasedAt),
  );
  if (!own || counted.some(({ stage }) => stage === "in_review" || stage === "merged"))
    return undefined;
  return counted
    .filter(({ stage }) => stage === "released")
    .reduce<Release>((last, part) => (timeOf(part) > timeOf(last) ? part : last), own);
}
