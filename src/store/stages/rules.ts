import type { Selectable } from "kysely";
import type { Stage } from "../../contract/records.js";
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

/**
 * The release in which a merged fix is whole: the last of its own and its parts'. Once it has been
 * released, only a correction to an earlier release changes that, and a later part does not.
 */
export function releaseOfFix(
  own: Release,
  parts: (Release & { stage: Stage })[],
  releasedAt: string | null,
): Release | undefined {
  if (own.releasedAt === null) return undefined;
  const isPending = ({ stage }: { stage: Stage }) => stage === "in_review" || stage === "merged";
  if (releasedAt === null && parts.some(isPending)) return undefined;
  const timeOf = (release: Release) => release.releasedAt ?? "";
  return parts
    .filter((part) => part.stage === "released" && timeOf(part) <= (releasedAt ?? timeOf(part)))
    .reduce<Release>((last, part) => (timeOf(part) > timeOf(last) ? part : last), own);
}
