import { Failure } from "../contract/errors.js";
import type { Input } from "../contract/operations/tracker.js";
import { pullRequestUrl } from "../contract/pull-request-url.js";
import { readReferences } from "../references/read.js";
import type { Reading } from "../references/reading.js";
import { findHold } from "./holds.js";
import { numberHere } from "./plan.js";
import type { PullRequest } from "./pull-requests.js";
import type { Facts } from "./read.js";
import type { Attempt } from "./standing.js";

// What a tracker that keeps stages is told of pull requests. It derives the stages from that.

export type PullRequestState = Input<"recordPullRequest">;

const MOST_IDS = 100;
const MOST_URLS = 20;

function stateOf(pull: PullRequest, landed: boolean, heldUrls: (string | null)[] = []) {
  const { repositoryId, state, updatedAt, readAt, merge, baseBranch: branch } = pull;
  const url = pullRequestUrl(pull);
  const formerUrls = [...new Set(heldUrls)].flatMap((held) => (held && held !== url ? [held] : []));
  return {
    ...{ url, repositoryId, state, updatedAt, readAt },
    formerUrls: formerUrls.slice(0, MOST_URLS),
    merge: merge && { ...merge, branch, landed },
  };
}

/** A body that is past a limit was not read, so it is not known to have dropped an ID. */
function namedIn(reading: Reading, commanded: string[] = [], recorded: string[] = []) {
  const { references, parts, limit } = reading;
  const given = { commanded: commanded.slice(-MOST_IDS), recorded: recorded.slice(0, MOST_IDS) };
  return limit ? undefined : { references, parts, ...given };
}

function marking({ pull, policy, isOld }: Facts) {
  return { markFixed: pull.state === "merged" && policy["on-merge"] === "fixed", old: isOld };
}

/** This pull request's state. */
export function ownState(facts: Facts): PullRequestState {
  const { pull, reading, requests, conversation, landing, reverts } = facts;
  const commanded = requests.filter(({ commanded, kind }) => commanded && kind !== "part");
  const standings = [...facts.standings.values()];
  const heldUrls = [
    ...[...standings, ...facts.lookups.values()].flatMap((one) =>
      one.state === "ours" ? one : [],
    ),
    ...standings.flatMap((one) => ("held" in one ? one.held : [])),
  ].map(({ record }) => record.pullRequestUrl);
  const landed = !(landing instanceof Failure) && landing?.landed === true;
  return {
    ...stateOf(pull, landed, heldUrls),
    ...marking(facts),
    named: namedIn(
      reading,
      commanded.map(({ id }) => id),
      conversation.header.linked,
    ),
    reverts: reverts instanceof Failure ? [] : reverts,
    copies: backported(facts),
  };
}

/** The fixes that a merged copy, such as a backport, repeats. */
function backported(facts: Facts): number[] {
  const { pull, requests, standings, trusted, reverts } = facts;
  const mayRevert = reverts instanceof Failure || reverts.length > 0;
  if (pull.state !== "merged" || pull.isFromFork || trusted !== true || mayRevert) return [];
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
export function otherStates(facts: Facts): PullRequestState[] {
  const { landing, standings } = facts;
  const carriers = landing instanceof Failure ? [] : (landing?.carriers ?? []);
  return [
    ...carriers.map(({ pull, carries, landed }) => ({
      ...stateOf(pull, landed),
      ...marking(facts),
      named: namedIn(readReferences(pull.body)),
      copies: [carries],
    })),
    ...[...standings].flatMap(([id, standing]) =>
      standing.state === "taken" ? standing.attempts.flatMap((one) => ifChanged(one, id)) : [],
    ),
  ];
}

/** The tracker has this attempt as in review. Its own event may be late, or lost. */
function ifChanged({ pull, record }: Attempt, namedId: string): PullRequestState[] {
  if (!pull) return [];
  const reading = readReferences(pull.body);
  const stillNames = [namedId, record.id].some((id) => reading.references.includes(id));
  // A merge is left to the pull request's own run, which knows its repository's `on-merge`.
  if (pull.state !== "closed" && stillNames) return [];
  return [{ ...stateOf(pull, false, [record.pullRequestUrl]), named: namedIn(reading) }];
}
