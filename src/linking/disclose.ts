import { parsePullRequestUrl, pullRequestUrl } from "../contract/pull-request-url.js";
import type { HoldFacts } from "./holds.js";
import { isLinked, type Result } from "./outcome.js";
import type { PullRequest } from "./pull-requests.js";

export function isInSameRepository(url: string, pull: PullRequest): boolean {
  const ref = parsePullRequestUrl(url);
  return !!ref && pullRequestUrl({ ...ref, number: pull.number }) === pullRequestUrl(pull);
}

/**
 * Takes out the tracker text that this pull request's readers may not see. Everything that is
 * shown anywhere passes through here first.
 */
export function disclose(result: Result, { pull, policy, trusted }: HoldFacts): Result {
  const showDetails = policy["show-details"] ?? pull.isPrivate;
  if (showDetails && (isLinked(result) || trusted === true)) return result;
  const url = result.pullRequestUrl;
  const isOwn = url !== null && isInSameRepository(url, pull);
  return {
    ...result,
    pullRequestUrl: isLinked(result) ? pullRequestUrl(pull) : isOwn ? url : null,
    title: undefined,
    criteria: undefined,
    trackerText: undefined,
  };
}
