import pLimit from "p-limit";
import { asFailure, Failure } from "../contract/errors.js";
import type { Tracker } from "../contract/operations/tracker.js";
import { parsePullRequestUrl } from "../contract/pull-request-url.js";
import { updateHistory } from "./history.js";
import {
  failed,
  linkedAs,
  type Recorded,
  type Result,
  resultOf,
  type TrackerContext,
} from "./outcome.js";
import { otherStates, ownState, type PullRequestState } from "./plan-state.js";
import { decide, type Step } from "./plan.js";
import { CALLS_AT_ONCE } from "./pull-requests.js";
import type { Facts, ReadAgain } from "./read.js";
import { type Applied, applyWithSixTools } from "./six-tools.js";
import type { Refusal } from "./standing.js";

/** Each round can move one change request along its chain of replacements. */
const MOST_ROUNDS = 25;

export interface Done {
  /** The facts as they were last read. */
  facts: Facts;
  results: Result[];
  /** The answer of a tracker that keeps facts. */
  recorded?: Recorded | Failure | undefined;
  /** The repository's new commits were read, which may have moved other fixes. */
  readHistory?: boolean;
}

/**
 * Plans and carries the plan out. This is the only place that links. A step that loses a race is
 * planned again from what the tracker then holds. It never throws.
 */
export async function apply(
  first: Facts,
  context: TrackerContext,
  readAgain: ReadAgain,
): Promise<Done> {
  const { tracker } = context;
  const facts = { ...first, standings: new Map(first.standings) };
  const refusals = new Map<string, Refusal>();
  const results = new Map<string, Result>();
  let recorded: Done["recorded"];
  let readHistory = false;
  async function readCommits() {
    if (readHistory || context.hasHistory) return false;
    readHistory = true;
    await updateHistory(facts.pull, context).catch((error: unknown) => {
      facts.historyFailure = asFailure(error);
    });
    return true;
  }
  if (facts.keepsFacts === true) await prepare(facts, tracker, readAgain, readCommits);

  let pending = facts.requests;
  for (let round = 1; round === 1 || pending.length > 0; round++) {
    const decisions = pending.map((request) => decide(request, facts));
    for (const { result } of decisions) results.set(result.id, result);
    const steps = decisions.flatMap(({ step }) => step ?? []);
    if (round > 1 && steps.length === 0) break;

    let applied: (readonly [Step, Applied])[];
    if (facts.keepsFacts === true) {
      const answer = await record(tracker, { ...ownState(facts), links: steps.map(linkOf) });
      applied = steps.map((step, index) => [step, readAnswer(step, index, answer)]);
      recorded = answer;
    } else {
      const applyOne = async (step: Step) =>
        [step, await applyWithSixTools(step, facts, tracker)] as const;
      applied = await pLimit(CALLS_AT_ONCE).map(steps, applyOne);
    }

    pending = [];
    for (const [{ request, changeRequestId }, answer] of applied) {
      if (!("refused" in answer)) results.set(request.id, answer);
      else if (round === MOST_ROUNDS) {
        results.set(request.id, { ...resultOf(request, { outcome: "conflict" }), fate: "unknown" });
      } else {
        const replacements = new Map(refusals.get(request.id)?.replacements);
        if (answer.replacedBy) replacements.set(changeRequestId, answer.replacedBy);
        refusals.set(request.id, { code: answer.refused, replacements });
        facts.standings.set(request.id, await readAgain(request, refusals.get(request.id)));
        pending.push(request);
      }
    }
  }
  const needsHistory = !(recorded instanceof Failure) && recorded?.needsHistory && !context.inSweep;
  if (needsHistory && (await readCommits())) recorded = await record(tracker, ownState(facts));
  return { facts, results: [...results.values()], recorded, readHistory };
}

/** Tells the tracker first of what decides whether this pull request may link. */
async function prepare(
  facts: Facts,
  tracker: Tracker,
  readAgain: ReadAgain,
  readCommits: () => Promise<boolean>,
): Promise<void> {
  const { pull, requests, standings, commits } = facts;
  const taken = requests.filter(({ id }) => standings.get(id)?.state === "taken");
  // A merge bot closes the pull request whose change it has pushed. That one is not abandoned.
  if (pull.state === "closed" && commits) await readCommits();
  // A failure here shows again when this pull request is recorded, and a sweep repeats the rest.
  const others = otherStates(facts);
  for (const state of others) await record(tracker, state);
  // It may be the revert of the fix whose ID it repeats.
  const mayRevert = !!pull.merge && taken.length > 0;
  if (mayRevert) {
    let answer = await record(tracker, ownState(facts));
    if (!(answer instanceof Failure) && answer.needsHistory && (await readCommits())) {
      answer = await record(tracker, ownState(facts));
    }
    if (answer instanceof Failure) facts.historyFailure = answer;
    else
      facts.affects = answer.affected.map(
        (one) => parsePullRequestUrl(one.pullRequestUrl ?? "")?.number ?? 0,
      );
  }
  for (const request of mayRevert || others.length > 0 ? taken : []) {
    standings.set(request.id, await readAgain(request));
  }
}

async function record(tracker: Tracker, state: PullRequestState): Promise<Recorded | Failure> {
  const gone = "The tracker has stopped offering record_pull_request_state. Try again.";
  return (
    (await tracker.recordPullRequest(state).catch(asFailure)) ?? new Failure("unavailable", gone)
  );
}

const linkOf = ({ request, changeRequestId, followUp }: Step) => ({
  changeRequestId,
  by: request.commanded ? ("command" as const) : ("body" as const),
  followUp: followUp?.kind,
});

function readAnswer({ request }: Step, index: number, answer: Recorded | Failure): Applied {
  if (answer instanceof Failure) return resultOf(request, failed(answer));
  const link = answer.links[index];
  if (link?.outcome === "conflict" || link?.outcome === "not_found")
    return { refused: link.outcome };
  const held = answer.changeRequests.find(({ id }) => id === link?.heldAs);
  if (held) return linkedAs(request, held);
  const message =
    "The tracker did not link it. Use a token that has the work-items:read scope too.";
  return resultOf(request, failed(new Failure("forbidden", message)));
}
