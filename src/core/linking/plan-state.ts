import type { Input } from "../contract/operations/tracker.js";
import { pullRequestUrl } from "../contract/pull-request-url.js";
import { readReferences } from "../references/read.js";
import type { BodyReferences } from "../references/reading.js";
import { findHold, isRevert, revertedByButton } from "./holds.js";
import type { LinkContext } from "./outcome.js";
import { decide, numberHere } from "./plan.js";
import type { PullRequest } from "./pull-requests.js";
import { type Facts, isOld } from "./read.js";
import type { EarlierLink } from "./standing.js";

// What a tracker that keeps facts is told of pull requests. It derives the stages from that.

export type PullRequestState = Input<"recordPullRequest">;

const MOST_IDS = 100;
const MOST_URLS = 20;

function stateOf(pull: PullRequest, heldUrls: (string | null)[] = []) {
  const { repositoryId, state, updatedAt, readAt, merge, defaultBranch } = pull;
  const url = pullRequestUrl(pull);
  const formerUrls = [...new Set(heldUrls)].flatMap((held) => (held && held !== url ? [held] : []));
  return {
    url,
    repositoryId,
    state,
    updatedAt,
    readAt,
    merge,
    defaultBranch,
    title: pull.title.replaceAll("\0", "").toWellFormed(),
    base: pull.baseBranch,
    head: pull.isFromFork ? undefined : { branch: pull.headBranch, sha: pull.headSha },
    formerUrls: formerUrls.slice(0, MOST_URLS),
    reverts: revertedByButton(pull),
  };
}

/** A body that is past a limit was not read, so it is not known to have dropped an ID. */
function namedIn(reading: BodyReferences, commanded: string[] = [], recorded: string[] = []) {
  const { references, parts, limit } = reading;
  const given = { commanded: commanded.slice(-MOST_IDS), recorded: recorded.slice(0, MOST_IDS) };
  return limit ? undefined : { references, parts, ...given };
}

const marks = ({ state }: PullRequest, { policy }: Pick<Facts, "policy">) =>
  state !== "open" && policy["on-merge"] === "fixed";

/** The state of a pull request as a listing gives it. It links nothing. */
export const bareState = (pull: PullRequest, context: LinkContext): PullRequestState => ({
  ...stateOf(pull),
  named: namedIn(readReferences(pull.body)),
  markFixed: marks(pull, context),
  old: isOld(pull.merge?.at ?? pull.updatedAt, context),
});

/** This pull request's state. */
export function ownState(facts: Facts): PullRequestState {
  const { pull, reading, requests, conversation, commits } = facts;
  const commanded = requests.filter(({ commanded, kind }) => commanded && kind !== "part");
  const standings = [...facts.standings.values()];
  const heldUrls = [
    ...[...standings, ...facts.lookups.values()].flatMap((one) =>
      one.state === "ours" ? one : [],
    ),
    ...standings.flatMap((one) => ("held" in one ? one.held : [])),
  ].map(({ record }) => record.pullRequestUrl);
  const isDraft = (request: (typeof requests)[number]) =>
    request.kind !== "part" && decide(request, facts).result.reason === "draft";
  return {
    ...stateOf(pull, heldUrls),
    commits,
    markFixed: marks(pull, facts),
    old: facts.isOld,
    drafts: requests.filter(isDraft).map(({ id }) => id),
    named: namedIn(
      reading,
      commanded.map(({ id }) => id),
      conversation.header.linked,
    ),
    copies: backported(facts),
  };
}

/** The fixes that a merged copy, such as a backport, repeats. */
function backported(facts: Facts): number[] {
  const { pull, requests, standings, trusted, commits } = facts;
  if (!pull.merge || pull.isFromFork || trusted !== true) return [];
  if (!commits || isRevert(pull, commits) || revertedByButton(pull).length > 0) return [];
  return requests.flatMap(({ id, kind, commanded }) => {
    const standing = standings.get(id);
    const isCopied = kind !== "part" && findHold(facts, commanded) === "copied";
    if (!isCopied || standing?.state !== "taken") return [];
    // Of several attempts, a copy repeats the last one that was opened before it.
    const numbers = standing.attempts
      .filter(({ fate }) => fate !== "abandoned")
      .map((attempt) => numberHere(attempt, facts) ?? Infinity);
    return numbers.findLast((number) => number < pull.number) ?? [];
  });
}

/** The states of other pull requests that this run has read, where the tracker may be behind. */
export const otherStates = ({ standings }: Facts): PullRequestState[] =>
  [...standings].flatMap(([id, standing]) =>
    standing.state === "taken" ? standing.attempts.flatMap((one) => ifChanged(one, id)) : [],
  );

/** The tracker has this attempt as in review. Its own event may be late, or lost. */
function ifChanged({ pull, record }: EarlierLink, namedId: string): PullRequestState[] {
  if (!pull) return [];
  const reading = readReferences(pull.body);
  const stillNames = [namedId, record.id].some((id) => reading.references.includes(id));
  // A merge is left to the pull request's own run, which knows its repository's `on-merge`.
  if (pull.state !== "closed" && stillNames) return [];
  return [{ ...stateOf(pull, [record.pullRequestUrl]), named: namedIn(reading) }];
}
