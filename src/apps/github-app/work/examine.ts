import { asFailure, type Failure } from "../../../core/contract/errors.js";
import { mentionedIds } from "../../../core/linking/order.js";
import type { Reconciled } from "../../../core/linking/outcome.js";
import type { PullRequest } from "../../../core/linking/pull-requests.js";
import { reconcile } from "../../../core/linking/reconcile.js";
import { findSuccessors } from "../../../core/linking/successors.js";
import { shorten } from "../../../core/text/escape.js";
import { Postponed } from "../../../runtime/jobs/definition.js";
import { isTransient } from "../../../runtime/jobs/retry.js";
import type { Binding } from "../../../tracker/store/access/bindings.js";
import type { FinishedRun } from "../../../tracker/store/access/recent-work.js";
import { badPolicyOutput, type CheckOutput, failureOutput, reconciledOutput } from "../checks.js";
import { NotInstalled } from "../github.js";
import { boundRepository, type TaskOf } from "../tasks.js";
import { type JobContext, linkContext } from "./context.js";
import type { PullRequestReader } from "./reader.js";
import { yieldToRivals } from "./rivals.js";

const MOST_IGNORED = 20;

/** The pull request that a job is about. */
export interface Subject {
  pull: PullRequest;
  binding: Binding;
  reader: PullRequestReader;
}

export interface Examined extends Pick<FinishedRun, "state" | "headline" | "results"> {
  /** Absent if no check is to be written, as in a dry run. */
  check: CheckOutput | undefined;
  /** What the job fails with. */
  failure?: Failure | undefined;
}

/** Reconciles a pull request under its repository's policy, after its earlier rivals. */
export async function examine(
  task: TaskOf<"pull-request">,
  { pull, binding, reader }: Subject,
  context: JobContext,
): Promise<Examined> {
  let isDryRun: boolean | undefined;
  try {
    const { policy, problem } = await reader.policy(pull);
    if (!policy) {
      const check = badPolicyOutput(problem);
      return { state: "failed", headline: check.title, results: [], check };
    }
    isDryRun = policy["dry-run"];
    const linking = await linkContext(binding, reader.github, policy, context);
    if (!isDryRun) await yieldToRivals(task, { pull, context: linking }, binding, context);

    const reconciled = await reconcile(pull, {
      ...linking,
      exclusive: context.job.isBackground,
      inSweep: context.job.isBackground,
      mayBeLinked: task.tracked === true,
    });
    // A successor gives no jobs in turn, or two reverted pull requests would do so for ever.
    const successors = task.isSuccessor ? [] : await findSuccessors(pull, [reconciled], linking);
    const bound = boundRepository(task.installationId, pull, binding);
    for (const { number, body } of successors) {
      const successor = { kind: "pull-request", number, isSuccessor: true } as const;
      await context.jobs.add({ ...successor, mentions: mentionedIds(body), ...bound });
    }
    const outcome = outcomeOf(reconciled, context);
    return isDryRun ? { ...outcome, check: undefined } : outcome;
  } catch (error) {
    if (error instanceof NotInstalled || error instanceof Postponed) throw error;
    const failure = asFailure(error);
    const willRetry = context.willRetry(failure);
    // While the policy is unread this may be a dry run, so only a final failure is shown.
    const isSilent = isDryRun ?? willRetry;
    return notExamined(failure, isSilent ? undefined : failureOutput(failure, willRetry));
  }
}

function outcomeOf(reconciled: Reconciled, context: JobContext): Examined {
  const { verdict, failures, commentFailure } = reconciled;
  const results = [
    ...reconciled.results.map(({ id, outcome, reason, continuedAs, setback }) => ({
      id,
      outcome,
      reason,
      continuedAs,
      setback,
    })),
    ...reconciled.affected.map(({ id, stage }) => ({
      id,
      outcome: stage === "reverted" ? "undone" : "restored",
    })),
  ];
  context.log.info({ results }, verdict.headline);
  const ignored = [
    ...reconciled.ignored,
    ...reconciled.titleIds.map(({ id, place }) => ({ id, reason: place })),
  ]
    .slice(0, MOST_IGNORED)
    .map(({ id, reason }) => ({ id: shorten(id, 80), outcome: "ignored", reason }));
  const mayCommentLater = commentFailure !== undefined && isTransient(commentFailure);
  if (commentFailure && !mayCommentLater) context.log.warn(commentFailure.message);
  const failure = failures.find(isTransient) ?? failures[0];
  return {
    state: verdict.passed ? "passed" : "failed",
    headline: verdict.headline,
    results: [...results, ...ignored],
    check: reconciledOutput(reconciled, !!failure && context.willRetry(failure)),
    failure: failure ?? (mayCommentLater ? commentFailure : undefined),
  };
}

export function notExamined(failure: Failure, check: CheckOutput | undefined): Examined {
  return { state: "failed", headline: failure.message, results: [], check, failure };
}
