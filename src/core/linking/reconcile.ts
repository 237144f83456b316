import { asFailure, Failure, hasCode, unlessMissing } from "../contract/errors.js";
import type { PullRequestRef } from "../contract/pull-request-url.js";
import { apply, type Done } from "./apply.js";
import { writeHeader } from "./comment-header.js";
import { syncComment } from "./comment.js";
import { findingsOf } from "./findings.js";
import { editedSince } from "./in-memory.js";
import { knownOf } from "./lookup.js";
import type { LinkContext, Reconciled, TrackerContext } from "./outcome.js";
import { decide } from "./plan.js";
import type { Comment, LiveRepository, PullRequest } from "./pull-requests.js";
import { daysAgo, isOld, readFacts } from "./read.js";
import { renderDetails, renderSummary } from "./render.js";
import { judge } from "./verdict.js";

/** A sweep takes the rest. */
const MOST_RELATED = 50;

/** Reads a pull request and its comments side by side, and reconciles it. */
export async function reconcileAt(ref: PullRequestRef, context: LinkContext): Promise<Reconciled> {
  const comments = context.github.comments(ref);
  // If the pull request cannot be read, nothing else waits for them.
  comments.catch(() => undefined);
  return reconcile(await context.github.get(ref), context, comments);
}

/**
 * Brings the tracker and the comment in line with a pull request that was just read from GitHub,
 * and then does so for those whose fixes it has moved. It is safe to repeat, and
 * returns failures rather than throw them.
 */
export async function reconcile(
  pull: PullRequest,
  context: LinkContext,
  comments = context.github.comments(pull),
): Promise<Reconciled> {
  const { reconciled, done } = await reconcileOne(pull, context, comments);
  const { tracker, inSweep } = context;
  const { fixStates, affects } = done.facts;
  if (!tracker || inSweep) return reconciled;
  try {
    const related = { ...context, tracker, fixStates };
    const numbers = done.readHistory
      ? await outdatedNumbers(pull, related)
      : fixStates
        ? affects
        : [];
    const others = numbers.filter((number) => number !== pull.number);
    for (const other of await reconcileAll(pull, others, related)) {
      reconciled.failures.push(...other.failures);
      reconciled.endedIds.push(...other.endedIds);
    }
  } catch (error) {
    reconciled.failures.push(asFailure(error));
  }
  return reconciled;
}

/** The pull requests whose comments no longer say what became of their fixes. */
export async function outdatedNumbers(repository: LiveRepository, context: TrackerContext) {
  if (context.fixStates) return editedSince(context.fixStates, daysAgo(context.sweepDays ?? 1));
  const { pullRequests = [] } = (await knownOf(context.tracker, repository)) ?? {};
  return pullRequests.flatMap(({ number, why }) => (why === "outdated" ? number : []));
}

/** Reconciles those that `outdatedNumbers` gave. */
export async function reconcileAll(
  repository: LiveRepository,
  numbers: number[],
  given: LinkContext,
) {
  const { github } = given;
  const context = { ...given, mayBeLinked: true, exclusive: false, hasHistory: true };
  const all: Reconciled[] = [];
  for (const number of numbers.slice(0, MOST_RELATED)) {
    const pull = await github.get({ ...repository, number }).catch(unlessMissing);
    if (pull) all.push((await reconcileOne(pull, context, github.comments(pull))).reconciled);
  }
  return all;
}

/** Read, plan, apply, report. A dry run and a run without secrets skip the writes. */
async function reconcileOne(pull: PullRequest, context: LinkContext, comments: Promise<Comment[]>) {
  const { tracker, policy, outsideCheck = false } = context;
  const writes = tracker !== undefined && !policy["dry-run"];
  const { facts, readAgain } = await readFacts(pull, context, comments);
  const done: Done =
    writes && readAgain
      ? await apply(facts, { ...context, tracker }, readAgain)
      : { facts, results: facts.requests.map((request) => decide(request, facts).result) };

  const findings = findingsOf(done, outsideCheck);
  const { results, problems, asksReRun } = findings;
  const verdict = judge(findings, policy);
  const details = renderDetails(findings, verdict);
  const markdown = renderSummary(verdict.headline, details);
  const errors = results.flatMap((result) => (result.outcome === "error" ? [result.failure] : []));
  const unread = hasCode(facts.historyFailure, "forbidden") ? undefined : facts.historyFailure;
  const unrecorded = pull.state === "open" ? [] : [facts.keepsFacts, unread];
  const unshown = [...unrecorded, done.recorded].filter((value) => value instanceof Failure);
  const reconciled: Reconciled = {
    ...findings,
    verdict,
    markdown,
    endedIds: results.flatMap(({ id, setback, progress }) =>
      setback ? [id, progress?.rootId ?? id] : [],
    ),
    failures: [...new Set([...errors, ...problems, ...unshown])],
    commentFailure: facts.conversation.failure,
  };

  const { own, header } = facts.conversation;
  // A revert's comment would be removed for lack of the tracker's answer.
  const isIncomplete = !details && unshown.length > 0;
  // Catching up on old pull requests must not notify everyone who ever took part in them.
  const isLongOver = pull.state !== "open" && isOld(pull.updatedAt, context);
  const isForgotten = context.inSweep && isLongOver && own?.length === 0;
  if (writes && policy.comment && own && !isIncomplete && !isForgotten) {
    const body = details ? `${writeHeader(header, results, asksReRun)}\n\n${markdown}` : undefined;
    await syncComment(pull, context, own, body).catch((error: unknown) => {
      reconciled.commentFailure = asFailure(error);
    });
  }
  return { reconciled, done };
}
