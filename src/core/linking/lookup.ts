import { asFailure, type Failure, hasCode } from "../contract/errors.js";
import {
  type AnyChangeRequest,
  type Input,
  TOOL_SCOPES,
  type Tracker,
} from "../contract/operations/tracker.js";
import { parsePullRequestUrl, pullRequestUrl } from "../contract/pull-request-url.js";
import type { LiveRepository, PullRequest, PullRequests } from "./pull-requests.js";

type Named = Pick<LiveRepository, "owner" | "repo" | "repositoryId">;

export const keyOf = ({ owner, repo, repositoryId }: Named) => ({
  repository: `${owner}/${repo}`,
  repositoryId,
});

/** Whether the tracker stores facts for us. One with only the six tools does not. */
export const keepsFacts = (tracker: Tracker) => tracker.offers("record_history");

/** What the tracker knows of a repository. `undefined` if it does not show us. */
export const knownOf = (
  tracker: Tracker,
  repository: Named,
  query: Pick<Input<"getHistory">, "mentions" | "lists"> = {},
) => tracker.getHistory({ ...keyOf(repository), ...query });

export type Lookup =
  /** It has no pull request, this one, or another. */
  | { state: "free" | "ours" | "taken"; record: AnyChangeRequest }
  | { state: "missing"; record?: undefined }
  /** `denied` is a token without the scope to read. */
  | { state: "denied" | "failed"; failure: Failure; record?: undefined };

export type Reader = ReturnType<typeof trackerReader>;

/** Reads the tracker on behalf of one pull request, and keeps the scopes that it lacked. */
export function trackerReader(pull: PullRequest, tracker: Tracker, github: PullRequests) {
  const missingScopes = new Set<string>();

  async function lookUp(changeRequestId: string): Promise<Lookup> {
    try {
      const { changeRequest: record } = await tracker.getChangeRequest({ changeRequestId });
      if (!record.pullRequestUrl) return { state: "free", record };
      const ours = await isThisPullRequest(record.pullRequestUrl, pull, github);
      return { state: ours ? "ours" : "taken", record };
    } catch (error) {
      const failure = asFailure(error);
      if (failure.code === "not_found") return { state: "missing" };
      if (failure.code !== "forbidden") return { state: "failed", failure };
      missingScopes.add(TOOL_SCOPES.get_change_request);
      return { state: "denied", failure };
    }
  }

  /** Only a hint, so a failure is a no. */
  async function isFeedback(issueId: string): Promise<boolean> {
    try {
      await tracker.getFeedback({ issueId });
      return true;
    } catch (error) {
      if (hasCode(error, "forbidden")) missingScopes.add(TOOL_SCOPES.get_feedback);
      return false;
    }
  }

  return { lookUp, isFeedback, missingScopes };
}

/** The same number under another name may be this pull request, before a rename or a transfer. */
async function isThisPullRequest(url: string, pull: PullRequest, github: PullRequests) {
  const ref = parsePullRequestUrl(url);
  if (ref?.number !== pull.number) return false;
  if (pullRequestUrl(ref) === pullRequestUrl(pull)) return true;
  try {
    return (await github.get(ref)).id === pull.id;
  } catch (error) {
    if (hasCode(error, "not_found", "forbidden")) return false;
    throw error;
  }
}

/** For a tracker that has just failed to connect, so that each ID does not wait for it again. */
export function unreachableReader(failure: Failure): Reader {
  return {
    lookUp: () => Promise.resolve({ state: "failed", failure }),
    isFeedback: () => Promise.resolve(false),
    missingScopes: new Set(),
  };
}
