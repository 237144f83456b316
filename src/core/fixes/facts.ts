// What is known of one repository. Everything else in this folder is a pure function of these
// facts, so no answer depends on the order in which they were heard of.

export interface Commit {
  sha: string;
  parents: string[];
  /** When it was committed. */
  at: string;
  authoredAt: string;
  /** Only the lines that `signLines` keeps. */
  message: string;
}

export interface Pull {
  number: number;
  title: string;
  state: "open" | "closed" | "merged";
  /** The branch that it is into. Null for one that was stored before its merge, by 0.1.0. */
  base: string | null;
  /** The branch that it is from. Null for a fork's. */
  head: string | null;
  headSha: string | null;
  /** The merge, the squash or the last rebased commit. */
  mergeCommit: string | null;
  /** When it was merged, or else last changed. */
  at: string;
  /** Those on its own branch, oldest first and without merges. None if they were not read. */
  commits: Commit[];
  /** The pull requests that the Revert button made it for. */
  reverts: number[];
  /** Those whose change request it repeats, as a backport does. */
  copies: number[];
  /** Set if it holds a change request: what was last derived. It stands while the answer is unknown. */
  fix?: FixState | undefined;
}

export interface FixState {
  /** Null until it is merged or closed. */
  fate: "merged" | "reverted" | "abandoned" | null;
  /** It is present at the default branch's head, or in a build. */
  landed: boolean;
  /** When it was last reverted, restored or given up. */
  endedAt: string | null;
  /** A commit that says it reverts the fix, where the diff could not tell. */
  doubtfulCommit: string | null;
  /** The pull requests that reverted or restored it. */
  affectedBy: number[];
}

export interface Build {
  /** Its tag, or else its name. */
  id: string;
  name: string;
  tag: string | null;
  /** What the tag pointed at, to see it move. An annotated tag is an object of its own. */
  tagObject: string | null;
  /** Null until it is needed, since following an annotated tag costs a request. */
  commit: string | null;
  at: string;
  isPrerelease: boolean;
  /** It is a GitHub release, and not just a tag or a commit. */
  isRelease: boolean;
  /** Its release or tag is gone, or `release-tags` leaves it out. */
  isWithdrawn: boolean;
}

/** A build, with what was last derived: the numbers of pull requests. It lacks all other fixes. */
export interface BuildContents extends Build {
  present: number[];
  unknown: number[];
}

/** How a commit's diff compares with a pull request's. */
export interface Comparison {
  sha: string;
  number: number;
  verdict: "same" | "inverse" | "other" | "unclear";
}

export interface Heads {
  /** When GitHub was asked. */
  readAt: string;
  defaultBranch: string;
  /** The branches that fixes were merged into. `sha` is null for one that was deleted. */
  branches: { name: string; sha: string | null }[];
}

export interface Facts {
  /** `owner/repo`, in lower case. */
  repository: string;
  heads: Heads | null;
  commits: Commit[];
  /** Set if there are too many commits to keep in memory. Fixes older than this keep their answers. */
  commitsSince?: string | undefined;
  pulls: Pull[];
  builds: BuildContents[];
  comparisons: Comparison[];
}

/** What must be read from GitHub before every answer is known. */
export interface Wanted {
  /** Each with its history. */
  commits: string[];
  /** The IDs of builds whose commit is not known. */
  builds: string[];
  comparisons: Omit<Comparison, "verdict">[];
}
