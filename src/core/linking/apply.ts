import pLimit from "p-limit";
import { asFailure, Failure } from "../contract/errors.js";
import type { Tracker } from "../contract/operations/tracker.js";
import { completeWithoutStages } from "./on-merge.js";
import { failed, linkedAs, type Recorded, type Result, resultOf } from "./outcome.js";
import { otherStates, ownState, type PullRequestState } from "./plan-state.js";
import { decide, type Step } from "./plan.js";
import { CALLS_AT_ONCE, type Facts, type ReadAgain } from "./read.js";
import { applyWithSixTools } from "./six-tools.js";
import type { Refusal } from "./standing.js";

/** Each round can move one change request along its chain of replacements. */
const MOST_ROUNDS = 25;

/** A step's result, or the tracker's refusal: then it is planned again. */
export type Applied = Result | { refused: Refusal["code"]; replacedBy?: string };

export interface Done {
  /** The facts as they were last read. */
  facts: Facts;
  results: Result[];
  /** The answer of a tracker that keeps stages. */
  recorded?: Recorded | Failure | undefined;
  notes?: string[];
  problems?: Failure[];
}

/**
 * Plans and carries the plan out. This is the only place that links. A step that loses a race is
 * planned again from what the tracker then holds. It never throws.
 */
export async function apply(first: Facts, tracker: Tracker, readAgain: ReadAgain): Promise<Done> {
  const facts = { ...first, standings: new Map(first.standings) };
  const refusals = new Map<string, Refusal>();
  const results = new Map<string, Result>();
  let recorded: Done["recorded"];
  if (facts.keepsStages === true) await recordOthers(facts, tracker, readAgain);

  let pending = facts.requests;
  for (let round = 1; round === 1 || pending.length > 0; round++) {
    const decisions = pending.map((request) => decide(request, facts));
    for (const { result } of decisions) results.set(result.id, result);
    const steps = decisions.flatMap(({ step }) => step ?? []);
    if (round > 1 && steps.length === 0) break;

    let applied: (readonly [Step, Applied])[];
    if (facts.keepsStages === true) {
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
  const done = { facts, results: [...results.values()], recorded };
  if (facts.keepsStages !== false) return done;
  return { ...done, ...(await completeWithoutStages(done.results, facts, tracker)) };
}

/** The stage of another pull request's change request decides ours, so the tracker hears of it first. */
async function recordOthers(facts: Facts, tracker: Tracker, readAgain: ReadAgain): Promise<void> {
  const states = otherStates(facts);
  // A failure here shows again when this pull request is recorded, and a sweep repeats the rest.
  for (const state of states) await record(tracker, state);
  for (const request of states.length > 0 ? facts.requests : []) {
    if (decide(request, facts).result.outcome !== "conflict") continue;
    facts.standings.set(request.id, await readAgain(request));
  }
}

async function record(tracker: Tracker, state: PullRequestState): Promise<Recorded | Failure> {
  const gone = "The tracker has stopped offering record_pull_request. Try again.";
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
