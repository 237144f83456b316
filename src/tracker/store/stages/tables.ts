import type { Generated } from "kysely";
import type { FollowUpKind, Stage } from "../../../core/contract/records.js";

/** 0 or 1, since SQLite cannot bind a boolean. It starts as 0. */
type Flag = Generated<number>;

/** What `changeRequests` holds about the time after a link. */
export interface StageColumns {
  followUpOf: string | null;
  followUpKind: FollowUpKind | null;
  /** The first of its family: itself, or the change request that its follow-ups lead back to. */
  rootId: string;
  /** Its row in `pullRequests`, once a linker has recorded the pull request. */
  repositoryId: number | null;
  number: number | null;
  /** Null for a link that predates stages, until its pull request has been read. */
  linkedBy: "body" | "command" | "tool" | null;
  predatesStages: Flag;
  /** It was linked from the body, and the body stopped naming it. */
  unnamed: Flag;
  /** The body was read after the merge, so later edits do not count. */
  namingIsFinal: Flag;
  /** It was merged under `on-merge: fixed`. */
  marksReports: Flag;

  // `updateStages` derives the rest.
  stage: Generated<Stage>;
  landed: Flag;
  /** The version, and when it was published. They outlast a revert, which may be undone. */
  releasedIn: string | null;
  releasedAt: string | null;
  /** How many reports its revert reopened. */
  reopenedReports: Generated<number>;
}

/** What `changeRequestFeedback` holds about one report of one change request. */
export interface CoverColumns {
  /** This change request marked the report fixed, and no one has changed that. */
  marked: Flag;
  /** When someone last reopened the report. Cleared if the merge came later. */
  reopenedAt: string | null;
  /** A part of this fix that was reverted after the fix was merged. */
  revertedPartId: string | null;
}

export interface PullRequestKey {
  appId: string;
  repositoryId: number;
  number: number;
}

export interface PullRequestTables {
  /** What the linker last saw of a pull request that holds a change request, or has a relation. */
  pullRequests: PullRequestKey & {
    /** `owner/repo` in lower case, as last seen. */
    repository: string;
    state: "open" | "closed" | "merged";
    /** GitHub's time, then the linker's. Together they tell a late call from a new one. */
    updatedAt: string;
    readAt: string;
    mergeCommit: string | null;
    mergedAt: string | null;
    branch: string | null;
    /** 1 once the merge commit is in the default branch. */
    landed: number;
    /** The earliest release that contains it. */
    releaseTag: string | null;
    releasedIn: string | null;
    releasedAt: string | null;
    /** JSON: the tags that are known not to contain it. */
    notIn: string;
  };
  /** A merged pull request reverts or copies `target`, which may have no row yet. */
  pullRequestRelations: PullRequestKey & { kind: "reverts" | "copies"; target: number };
}
