import { Failure } from "../contract/errors.js";
import type { AnyChangeRequest } from "../contract/operations/tracker.js";
import { parsePullRequestUrl, pullRequestUrl } from "../contract/pull-request-url.js";
import type { ChangeRequest } from "../contract/records.js";
import { isInSameRepository } from "./disclose.js";
import { type Copy, copyOf } from "./follow-up.js";
import { findHold, isRevert } from "./holds.js";
import {
  failed,
  type Fate,
  type FollowUpKind,
  type Hold,
  linkedAs,
  type Outcome,
  type Result,
  resultOf,
} from "./outcome.js";
import type { Facts } from "./read.js";
import type { LinkRequest } from "./requests.js";
import type { EarlierLink, Standing } from "./standing.js";

// The rules of linking. Nothing here reads or writes anything.

/** A write to the tracker: attach `changeRequestId`, or file a follow-up of it and attach that. */
export interface Step {
  request: LinkRequest;
  changeRequestId: string;
  followUp?: { kind: FollowUpKind; copy: Copy };
}

export interface Decision {
  /** With a step, this is the result for as long as the step is not carried out. */
  result: Result;
  step?: Step;
}

type Found = Extract<Standing, { attempts: EarlierLink[] }>;

const ENDED: Fate[] = ["closed", "abandoned", "reverted"];

export function decide(request: LinkRequest, facts: Facts): Decision {
  const hold = findHold(facts, request.commanded);
  const standing = facts.standings.get(request.id);
  if (!standing) {
    const held = resultOf(request, keptBack(hold ?? "no_secrets"));
    return { result: fromOurComment(request, facts) ?? held };
  }

  const decision = decideWithoutHold(request, standing, facts);
  const { result } = decision;
  if (!hold || result.outcome === "linked" || standing.state === "failed") return decision;
  // What stands in the way besides the hold is kept, so that the advice does not lead to a conflict.
  const fate = result.outcome === "conflict" ? result.fate : undefined;
  const about = { pullRequestUrl: result.pullRequestUrl, title: result.title, fate };
  return { result: { ...resultOf(request, keptBack(hold)), ...about } };
}

/** A run that has no tracker relies on what our comment records. */
export function fromOurComment(
  named: Pick<Result, "id" | "source">,
  { conversation, pull }: Facts,
): Result | undefined {
  const { linked, followUps } = conversation.header;
  const isHeld = linked.includes(named.id);
  const filed = isHeld ? undefined : followUps.findLast((one) => one.named === named.id);
  if (!isHeld && !filed) return undefined;
  return {
    ...resultOf(named, { outcome: "linked", reason: "not_verified" }),
    pullRequestUrl: pullRequestUrl(pull),
    followUp: filed?.kind,
    continuedAs: filed?.id,
  };
}

const keptBack = (hold: Hold | Failure): Outcome =>
  hold instanceof Failure ? failed(hold) : { outcome: "held", reason: hold };

function decideWithoutHold(request: LinkRequest, standing: Standing, facts: Facts): Decision {
  const only = (outcome: Outcome) => ({ result: resultOf(request, outcome) });
  switch (standing.state) {
    case "missing":
      return only({ outcome: "not_found", reason: standing.isFeedback ? "feedback" : undefined });
    case "refused":
      return { result: { ...resultOf(request, { outcome: "conflict" }), fate: "unknown" } };
    case "failed":
      return only(failed(standing.failure));
    case "denied": {
      // A token that may only write still links: the tracker refuses a taken one by itself.
      const unread = only(failed(standing.failure));
      if (request.kind === "part") return unread;
      return { ...unread, step: { request, changeRequestId: request.id } };
    }
    default:
      return decideFound(request, standing, facts);
  }
}

function decideFound(request: LinkRequest, found: Found, facts: Facts): Decision {
  const { state, record, held } = found;
  const attempts = found.attempts.map((one) => ({ ...one, fate: fateOf(one, facts) }));
  const part = held.find(({ kind }) => kind === "part");
  const whole = held.find(({ kind }) => kind !== "part");
  const linked = (link: { record: AnyChangeRequest; kind?: FollowUpKind }) => ({
    result: linkedAs(request, link.record, link.kind),
  });

  if (
    facts.keepsFacts === true &&
    (record as ChangeRequest).stage === "withdrawn" &&
    held.length === 0
  ) {
    return { result: resultOf(request, { outcome: "conflict", reason: "withdrawn" }, record) };
  }
  if (request.kind === "part") return part ? linked(part) : followUp(request, record, "part");
  if (state === "ours") return linked({ record });
  if (whole) return linked(whole);
  // The command approved a part. Taking the line out of the body must not make it the whole fix.
  if (part && request.source === "command") return linked(part);
  const last = attempts.at(-1);
  if (!last) {
    const result = resultOf(request, { outcome: "would_link" }, record);
    return { result, step: { request, changeRequestId: request.id } };
  }

  const live = attempts.find(({ fate }) => !ENDED.includes(fate));
  if (request.kind === "continue") {
    return live
      ? followUp(request, record, "beside")
      : followUp(request, last.record, "replacement");
  }
  const blocked = (outcome: Outcome, { record, fate }: EarlierLink) => ({
    result: { ...resultOf(request, outcome, record), fate },
  });
  const undone = attempts.find((one) => facts.affects.includes(numberHere(one, facts) ?? 0));
  if (undone || isRevert(facts.pull)) {
    return blocked({ outcome: "held", reason: "copied" }, undone ?? last);
  }
  if (live || facts.policy["on-conflict"] === "fail") {
    return blocked({ outcome: "conflict" }, live ?? last);
  }
  // It may be the very revert that ended the last attempt.
  const unread = facts.pull.merge && last.fate === "reverted" && facts.historyFailure;
  if (unread) return { result: resultOf(request, failed(unread)) };
  return followUp(request, last.record, "replacement");
}

function followUp(request: LinkRequest, followed: AnyChangeRequest, kind: FollowUpKind): Decision {
  const { copy, lacks } = copyOf(followed);
  if (!copy) {
    const outcome = { outcome: "conflict", reason: "cannot_copy" } as const;
    return { result: { ...resultOf(request, outcome, followed), lacks } };
  }
  return {
    result: { ...resultOf(request, { outcome: "would_link" }, followed), followUp: kind },
    step: { request, changeRequestId: followed.id, followUp: { kind, copy } },
  };
}

/** The attempt's pull request's number, if that is in the same repository. */
export function numberHere({ record }: EarlierLink, { pull }: Facts): number | undefined {
  const url = record.pullRequestUrl ?? "";
  return isInSameRepository(url, pull) ? parsePullRequestUrl(url)?.number : undefined;
}

/** A merge bot's pull request is closed and yet merged, and a merged one may have been reverted. */
function fateOf(attempt: EarlierLink, facts: Facts): Fate {
  const fate = facts.fixStates?.get(numberHere(attempt, facts) ?? 0)?.fate;
  return !fate || (fate === "abandoned" && attempt.fate === "closed") ? attempt.fate : fate;
}
