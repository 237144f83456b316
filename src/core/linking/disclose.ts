import {
  parsePullRequestUrl,
  pullRequestUrl,
  type Repository,
} from "../contract/pull-request-url.js";
import type { HoldFacts } from "./holds.js";
import { isLinked, type Result } from "./outcome.js";

export function isInSameRepository(url: string, { owner, repo }: Repository): boolean {
  const ref = parsePullRequestUrl(url);
  return !!ref && pullRequestUrl({ ...ref, owner, repo }) === pullRequestUrl(ref);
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
