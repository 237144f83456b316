import type { Generated } from "kysely";
import type { FollowUpKind, Stage } from "../../core/contract/records.js";
import type { Build, Commit, Comparison, FixState, Pull } from "../../core/fixes/facts.js";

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

  /** A draft that names it and is held, and when that last changed. */
  draftUrl: string | null;
  draftAt: string | null;

  // `updateStages` derives the rest.
  stage: Generated<Stage>;
  landed: Flag;
  /** The first build that has it, and that build's time. They outlast a revert, which may be undone. */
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
  /** Another attempt on the report that was abandoned or reverted, so that this one is not enough. */
  failureId: string | null;
}

export interface RepositoryKey {
  appId: string;
  /** GitHub's ID. */
  repositoryId: number;
}

/** The facts of `core/fixes/facts.ts`. Lists and `heads` are JSON. */
export interface FixTables {
  /** `name` is `owner/repo` in lower case, as last seen. */
  repositories: RepositoryKey & { name: string; heads: string | null; sweepCursor: string | null };
  pullRequests: RepositoryKey &
    Pick<Pull, "number" | "title" | "state" | "head" | "headSha" | "mergeCommit"> &
    Pick<FixState, "fate" | "endedAt" | "doubtfulCommit"> & {
      repository: string;
      /** GitHub's time, then the linker's. Together they tell a late call from a new one. */
      updatedAt: string;
      readAt: string;
      mergedAt: string | null;
      /** The branch that it is into. */
      branch: string | null;
      commits: Generated<string>;
      landed: number;
      affectedBy: Generated<string>;
      /** The first build that has it, and that build's time. */
      releasedIn: string | null;
      releasedAt: string | null;
      /** What became of a fix has changed since its comment was written. */
      isOutdated: Flag;
    };
  /** A merged pull request reverts or copies `target`, which may have no row yet. */
  pullRequestRelations: RepositoryKey & {
    number: number;
    kind: "reverts" | "copies";
    target: number;
  };
  commits: RepositoryKey & Omit<Commit, "parents"> & { parents: string };
  comparisons: RepositoryKey & Comparison;
  builds: RepositoryKey &
    Omit<Build, `is${string}`> &
    Record<"isPrerelease" | "isRelease" | "isWithdrawn", number> &
    Record<"present" | "unknown", Generated<string>>;
}
