import picomatch from "picomatch";
import type { Failure } from "../contract/errors.js";
import type { Commit } from "../fixes/facts.js";
import { signsOf } from "../fixes/signs.js";
import type { Hold } from "./outcome.js";
import type { Policy } from "./policy.js";
import type { PullRequest, PullRequests } from "./pull-requests.js";

// `bash` lets * cross a slash, as in GitHub's revert-12-feature/login.
export const GLOB = { bash: true, dot: true, nonegate: true };

/** Such a pull request repeats the references of others. */
export function isCopy({ author, headBranch }: PullRequest, policy: Policy): boolean {
  return (
    policy["ignore-authors"].some((login) => login.toLowerCase() === author.login.toLowerCase()) ||
    policy["ignore-branches"].some((glob) => picomatch.isMatch(headBranch, glob, GLOB))
  );
}

/** The pull request that GitHub's Revert button made this one for. Only a writer can make its branch. */
export function revertedByButton({ headBranch, isFromFork, title, merge }: PullRequest): number[] {
  const number = /^revert-([1-9]\d{0,9})-/.exec(headBranch)?.[1];
  return number && merge && !isFromFork && /revert|reappl/i.test(title) ? [Number(number)] : [];
}

/** A revert often repeats the ID of the fix that it undoes. It is no copy of that, and no next fix. */
export const isRevert = (pull: PullRequest, commits: Commit[] = []) =>
  /^\W*Revert "(?!Revert ")/.test(pull.title) ||
  commits.some((commit) => signsOf(commit, "").reverts.length > 0);

/**
 * Always checks a person's permission: an author without write access can edit the body, even on a
 * branch of the repository and after the merge.
 */
export async function isTrusted(pull: PullRequest, github: PullRequests): Promise<boolean> {
  return (pull.author.isBot && !pull.isFromFork) || github.canWrite(pull, pull.author.login);
}

export interface HoldFacts {
  pull: PullRequest;
  policy: Policy;
  hasTracker: boolean;
  /** Whether the author is trusted, or why that could not be read. */
  trusted: boolean | Failure;
}

/** The first hold that applies, or why that is not known. A command lifts all but `closed`. */
export function findHold(
  { pull, policy, hasTracker, trusted }: HoldFacts,
  commanded: boolean,
): Hold | Failure | undefined {
  if (pull.state === "closed") return "closed";
  if (commanded) return hasTracker ? undefined : "no_secrets";
  if (isCopy(pull, policy)) return "copied";
  if (trusted === false) return "untrusted";
  // A fork's token may not read permissions, and without a tracker nothing is linked either way.
  if (!hasTracker) return "no_secrets";
  if (trusted !== true) return trusted;
  return pull.isDraft && !policy["link-drafts"] ? "draft" : undefined;
}
