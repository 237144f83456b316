import type { PullRequestRef, Repository } from "../contract/pull-request-url.js";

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

export type MergedPullRequest = PullRequest & { merge: NonNullable<PullRequest["merge"]> };

export const isMerged = (pull: PullRequest): pull is MergedPullRequest => pull.merge !== undefined;

export interface Commit {
  sha: string;
  message: string;
  isMerge: boolean;
}

export interface Comment {
  id: number;
  body: string;
  author: Account;
}

/** What linking needs of GitHub. Each method fails with a `Failure`. */
export interface PullRequests {
  get(ref: PullRequestRef): Promise<PullRequest>;
  listOpen(repository: Repository): Promise<PullRequest[]>;
  listMerged(repository: Repository, since: Date): Promise<PullRequest[]>;
  /** The latest merged pull requests from a branch of the repository, into one, or anywhere. */
  listMergedOn(
    repository: Repository,
    branch: { head: string } | { base?: string },
  ): Promise<MergedPullRequest[]>;
  /** The merged pull requests that brought a commit. None if GitHub does not know it. */
  listMergedWith(repository: Repository, sha: string): Promise<MergedPullRequest[]>;
  /** Oldest first. GitHub gives at most 250. */
  commits(ref: PullRequestRef): Promise<Commit[]>;
  /** Whether a commit is in the history of a branch, tag or commit. One request. */
  contains(repository: Repository, ref: string, sha: string): Promise<boolean>;
  canWrite(repository: Repository, login: string): Promise<boolean>;
  /** Whether we comment as this account. */
  isSelf(account: Account): Promise<boolean>;
  /** Every page, oldest first. */
  comments(ref: PullRequestRef): Promise<Comment[]>;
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
