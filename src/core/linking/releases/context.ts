import type { Tracker } from "../../contract/operations/tracker.js";
import type { Repository } from "../../contract/pull-request-url.js";
import type { LinkContext } from "../outcome.js";

export const RELEASES_LISTED = 100;

export interface Release {
  tag: string;
  /** Null for a draft. */
  publishedAt: string | null;
  /** The date of its commit, by which GitHub orders the list. */
  committedAt: string;
}

export type Published = Release & { publishedAt: string };

/** What releases need of GitHub, besides pull requests. Each method fails with a `Failure`. */
export interface Releases {
  repository(named: Repository): Promise<LiveRepository>;
  /** The latest `RELEASES_LISTED`, and further back for as long as their commits are newer than `since`. */
  list(repository: Repository, since?: string): Promise<Release[]>;
  /** `undefined` if the tag has no published release. */
  get(repository: Repository, tag: string): Promise<Release | undefined>;
  /** `undefined` if there is no such tag. */
  commitOf(repository: Repository, tag: string): Promise<{ sha: string; at: string } | undefined>;
  /** The oldest 100 of the commits that `head` has and `base` lacks. */
  newCommits(repository: Repository, base: string, head: string): Promise<NewCommits>;
}

export interface NewCommits {
  commits: { sha: string; at: string }[];
  isWhole: boolean;
}

/** A repository under its present name. */
export interface LiveRepository extends Repository {
  repositoryId: number;
  isPrivate: boolean;
}

export interface ReleaseContext extends LinkContext {
  tracker: Tracker;
  releases: Releases;
}

/** A change request that a release contains. */
export interface Fix {
  id: string;
  title: string | undefined;
  pullRequestUrl: string | null;
}

/** What was found for one tag. */
export interface Released {
  tag: string;
  version: string;
  /** Absent if the tag was passed over, and then a note says why. */
  fixes?: Fix[];
  notes: string[];
}
