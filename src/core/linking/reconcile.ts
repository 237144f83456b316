import { asFailure, Failure, unlessMissing } from "../contract/errors.js";
import { parsePullRequestUrl, type PullRequestRef } from "../contract/pull-request-url.js";
import { apply, type Done } from "./apply.js";
import { writeHeader } from "./comment-header.js";
import { syncComment } from "./comment.js";
import { findingsOf } from "./findings.js";
import type { LinkContext, Reconciled } from "./outcome.js";
import { decide } from "./plan.js";
import type { Comment, PullRequest } from "./pull-requests.js";
import { isOld, readFacts } from "./read.js";
import { renderDetails, renderSummary } from "./render.js";
import { listTracked } from "./tracked.js";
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
 * and then does so for those that its merge has reverted or landed. It is safe to repeat, and
 * returns failures rather than throw them.
 */
export async function reconcile(
  pull: PullRequest,
  context: LinkContext,
  comments = context.github.comments(pull),
): Promise<Reconciled> {
  const { reconciled, done } = await reconcileOne(pull, context, comments);
  const { github } = context;
  const forRelated = { ...context, mayBeLinked: true, exclusive: false };
  const numbers = new Set([pull.number]);
  const addRelated = async (to: Done) => {
    for (const number of await relatedNumbers(to, context)) {
      if (numbers.size <= MOST_RELATED) numbers.add(number);
    }
  };
  try {
    await addRelated(done);
    // The loop also visits the numbers that it adds.
    for (const number of numbers) {
      if (number === pull.number) continue;
      const related = await github.get({ ...pull, number }).catch(unlessMissing);
      if (!related) continue;
      const next = await reconcileOne(related, forRelated, github.comments(related));
      reconciled.failures.push(...next.reconciled.failures);
      reconciled.endedIds.push(...next.reconciled.endedIds);
      await addRelated(next.done);
    }
  } catch (error) {
    reconciled.failures.push(asFailure(error));
  }
  return reconciled;
}

/** Read, plan, apply, report. A dry run and a run without secrets skip the writes. */
async function reconcileOne(pull: PullRequest, context: LinkContext, comments: Promise<Comment[]>) {
  const { tracker, policy, outsideCheck = false } = context;
  const writes = tracker !== undefined && !policy["dry-run"];
  const { facts, readAgain } = await readFacts(pull, context, comments);
  const done: Done =
    writes && readAgain
      ? await apply(facts, tracker, readAgain)
      : { facts, results: facts.requests.map((request) => decide(request, facts).result) };

  const findings = findingsOf(done, outsideCheck);
  const { results, problems, asksReRun } = findings;
  const verdict = judge(findings, policy);
  const details = renderDetails(findings, verdict);
  const markdown = renderSummary(verdict.headline, details);
  const errors = results.flatMap((result) => (result.outcome === "error" ? [result.failure] : []));
  const unrecorded = pull.state === "open" ? [] : [facts.keepsStages, facts.reverts];
  const unshown = [...unrecorded, done.recorded].filter((value) => value instanceof Failure);
  const reconciled: Reconciled = {
    ...{ ...findings, verdict, markdown },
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

/** The pull requests that a merged one undoes or restores, and those that waited in its branch. */
async function relatedNumbers({ facts, recorded }: Done, { tracker, inSweep }: LinkContext) {
  const { pull, reverts } = facts;
  if (!tracker || !recorded || recorded instanceof Failure || pull.state !== "merged") return [];
  const tracked = pull.isFromFork || inSweep ? [] : await listTracked(tracker, pull);
  return [
    ...(reverts instanceof Failure ? [] : reverts),
    ...recorded.affected.flatMap(
      (one) => parsePullRequestUrl(one.pullRequestUrl ?? "")?.number ?? [],
    ),
    ...(tracked ?? []).flatMap(({ number, branch }) => (branch === pull.headBranch ? number : [])),
  ];
}
