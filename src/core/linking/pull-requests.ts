import type { PullRequestRef, Repository } from "../contract/pull-request-url.js";
import type { Commit } from "../fixes/facts.js";
import type { ChangedFile } from "../fixes/signs.js";

export const PAGE_SIZE = 100;
export const CALLS_AT_ONCE = 8;

export interface Account {
  login: string;
  isBot: boolean;
}

/** A pull request as GitHub has it now. `owner` and `repo` are its repository's present name. */
export interface PullRequest extends PullRequestRef {
  /** GitHub's own IDs, which outlive a rename. */
  id: number;
  repositoryId: number;
  ownerId: number;
  title: string;
  body: string | null;
  state: "open" | "closed" | "merged";
  isDraft: boolean;
  isPrivate: boolean;
  isFromFork: boolean;
  author: Account;
  baseBranch: string;
  defaultBranch: string;
  headBranch: string;
  headSha: string;
  /** Set once it is merged. `commit` is the merge, the squash or the last rebased commit. */
  merge?: { commit: string; at: string } | undefined;
  updatedAt: string;
  /** When we asked GitHub. `updatedAt` has only whole seconds, so this orders readings that tie. */
  readAt: string;
}

export interface Comment {
  id: number;
  body: string;
  author: Account;
}

/** A repository under its present name. */
export type LiveRepository = Repository &
  Pick<PullRequest, "repositoryId" | "isPrivate" | "defaultBranch">;

export interface Release {
  tag: string;
  /** Null for a draft. */
  publishedAt: string | null;
  isPrerelease: boolean;
}

/** A repository's commits and builds. Each method is one request, and gives `undefined` for a 404. */
export interface Histories {
  repository(named: Repository): Promise<LiveRepository>;
  /** Every branch or tag by its name, with the object that it points at. */
  refs(
    repository: Repository,
    kind: "heads" | "tags",
  ): Promise<Map<string, { sha: string; type: string }>>;
  commitOfTag(repository: Repository, tagObject: string): Promise<string | undefined>;
  releases(repository: Repository, page: number): Promise<Release[]>;
  release(repository: Repository, tag: string): Promise<Release | undefined>;
  commit(repository: Repository, ref: string): Promise<Commit | undefined>;
  /** A page of a commit's history, newest first. */
  log(repository: Repository, sha: string, page: number): Promise<Commit[] | undefined>;
  commitFiles(repository: Repository, sha: string): Promise<ChangedFile[] | undefined>;
  pullFiles(ref: PullRequestRef): Promise<ChangedFile[] | undefined>;
}

/** What linking needs of GitHub. Each method fails with a `Failure`. */
export interface PullRequests {
  get(ref: PullRequestRef): Promise<PullRequest>;
  listOpen(repository: Repository): Promise<PullRequest[]>;
  listChanged(
    repository: Repository,
    since: Date,
    state?: "all" | "closed",
  ): Promise<PullRequest[]>;
  /** The page of those that changed last, or of those from one of the repository's branches. */
  listLatest(repository: Repository, branch?: string): Promise<PullRequest[]>;
  /** Oldest first, without merges. None if there are more than GitHub lists. */
  commits(ref: PullRequestRef): Promise<Commit[]>;
  history: Histories;
  canWrite(repository: Repository, login: string): Promise<boolean>;
  /** Whether we comment as this account. */
  isSelf(account: Account): Promise<boolean>;
  /** Every page, oldest first. */
  comments(ref: PullRequestRef): Promise<Comment[]>;
  /** Those on any pull request that were written or edited since then. */
  commentsSince(repository: Repository, since: Date): Promise<{ number: number; body: string }[]>;
  /** After an unclear failure it asks `find` for the comment, rather than post it twice. */
  createComment(
    ref: PullRequestRef,
    body: string,
    find: () => Promise<Comment | undefined>,
  ): Promise<void>;
  updateComment(repository: Repository, id: number, body: string): Promise<void>;
  deleteComment(repository: Repository, id: number): Promise<void>;
  /** How many requests the rate limit has left. */
  remainingRequests(): number;
}
