import { Failure, unlessMissing } from "../../contract/errors.js";
import type { MergeCommit } from "../../contract/operations/list-pull-requests.js";
import { codeSpan } from "../../text/escape.js";
import type { MergedPullRequest } from "../pull-requests.js";
import { type HasCommit, historyOf } from "./contains.js";
import type { LiveRepository, ReleaseContext } from "./context.js";

/** A commit's date can be a little later than the time of its merge. */
const MARGIN_MS = 3_600_000;

export interface Previous {
  tag: string;
  publishedAt?: string;
}

interface Range {
  /** Nothing that was merged before this is new. */
  since: Date | undefined;
  inTag: HasCommit;
  inPrevious: (merged: MergedPullRequest[]) => HasCommit;
  /** False if the commit and its reverts are known to be no different in the two. */
  mayBeNew: (commit: MergeCommit) => boolean;
}

/**
 * Two histories to ask about commits. One page of the commits between them saves requests, and
 * says how far back to look. The answers do not depend on how long that range is.
 */
export async function readRange(
  repository: LiveRepository,
  sha: string,
  previous: Previous | undefined,
  { github, releases }: ReleaseContext,
): Promise<Range> {
  const askTag = historyOf(github, repository, sha);
  if (!previous) {
    const inPrevious = () => () => Promise.resolve(false);
    return { since: undefined, inTag: askTag, inPrevious, mayBeNew: () => true };
  }
  const { tag, publishedAt } = previous;
  const range = await releases.newCommits(repository, tag, sha).catch(unlessMissing);
  if (!range) {
    const message = `GitHub cannot compare it with ${codeSpan(tag)}. Give --since an earlier tag of the same history.`;
    throw new Failure("not_found", message);
  }
  const askPrevious = historyOf(github, repository, tag);
  const known = new Set(range.commits.map((commit) => commit.sha));
  const mayBeNew = (commit: MergeCommit): boolean =>
    !range.isWhole || known.has(commit.sha) || commit.revertedBy.some(mayBeNew);
  return {
    since: new Date(
      Math.min(Date.now(), ...range.commits.map(({ at }) => Date.parse(at))) - MARGIN_MS,
    ),
    inTag: async (commit) => known.has(commit) || askTag(commit),
    inPrevious: (merged) => async (commit) => {
      const mergedAt = merged.find(({ merge }) => merge.commit === commit)?.merge.at;
      const isLater = !!publishedAt && !!mergedAt && Date.parse(mergedAt) > Date.parse(publishedAt);
      return !known.has(commit) && !isLater && askPrevious(commit);
    },
    mayBeNew,
  };
}
