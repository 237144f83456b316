import { asFailure, type Failure } from "../../contract/errors.js";
import { pullRequestUrl } from "../../contract/pull-request-url.js";
import { checkRuns } from "../../github/check-runs.js";
import { Postponed } from "../../jobs/definition.js";
import { isTransient } from "../../jobs/retry.js";
import { parseCommand } from "../../linking/command.js";
import { mentionedIds } from "../../linking/order.js";
import type { PullRequest } from "../../linking/pull-requests.js";
import { reconcile } from "../../linking/reconcile.js";
import { findSuccessors } from "../../linking/successors.js";
import { type Binding, findBinding, followName } from "../../store/bindings.js";
import { recordOutcome, type RunOutcome } from "../../store/recent-work.js";
import { badPolicyOutput, type CheckOutput, failureOutput, reconciledOutput } from "../checks.js";
import { NotInstalled } from "../github.js";
import { boundRepository, type TaskOf } from "../tasks.js";
import { isReRun, type JobContext } from "./context.js";
import { NotShown, type PullRequestReader, pullRequestReader } from "./reader.js";
import { waitForCatchUp, yieldToRivals } from "./rivals.js";

type Task = TaskOf<"pull-request">;

interface Outcome extends Pick<RunOutcome, "state" | "headline" | "results"> {
  /** Absent in a dry run. */
  check: CheckOutput | undefined;
  /** What the job fails with. */
  failure?: Failure | undefined;
}

type Decide = (pull: PullRequest, binding: Binding, reader: PullRequestReader) => Promise<Outcome>;

/** Reconciles one pull request. */
export async function runPullRequest(task: Task, context: JobContext): Promise<void> {
  await waitForCatchUp(task, context);
  await conclude(task, context, (...found) => examine(task, context, ...found));
}

/** Shows a failure on a pull request without reconciling it. */
export function failPullRequest(task: Task, failure: Failure, context: JobContext): Promise<void> {
  return conclude(task, { ...context, willRetry: () => false }, async (pull, _binding, reader) => {
    const { policy } = await reader.policy(pull);
    return failedOutcome(failure, policy?.["dry-run"] ? undefined : failureOutput(failure, false));
  });
}

/** Decides on an outcome, writes it to the check, and keeps it for the pages and the sweeps. */
async function conclude(task: Task, context: JobContext, decide: Decide): Promise<void> {
  const { jobs, job } = context;
  const { repository, number } = task;
  const binding = await findBinding(jobs.db, repository);
  if (!binding) return;

  let pull: PullRequest | undefined;
  let outcome: Outcome | undefined;
  try {
    const reader = await pullRequestReader(
      task,
      context,
      job.isBackground ? task.sweptAt : undefined,
    );
    pull = await listedPullRequest(task, reader, context);
    if (!pull) {
      pull = await reader.live();
      if (!pull) return;
      await followName(jobs.db, binding, pull);
    }
    outcome = await decide(pull, binding, reader);
    if (outcome.check) {
      const check = { sha: pull.headSha, externalId: String(number), ...outcome.check };
      await checkRuns(reader.api, pull, reader.self.id).publish(check, isReRun(task, context));
    }
  } catch (error) {
    if (error instanceof NotInstalled || error instanceof Postponed) throw error;
    // A tool can attach any URL, and that must not fail a job in every sweep.
    if (error instanceof NotShown && task.tracked && job.isBackground) return;
    outcome = { ...failedOutcome(asFailure(error), undefined), results: outcome?.results ?? [] };
  }

  const { state, headline, results, failure } = outcome;
  await recordOutcome(jobs.db, {
    appId: binding.appId,
    repositoryId: repository.repositoryId,
    number,
    pullRequestUrl: pullRequestUrl(pull ?? { ...repository, number }),
    state: failure ? (context.willRetry(failure) ? "retrying" : "failed") : state,
    headline: failure?.message ?? headline,
    results,
    unfinished: failure !== undefined,
  });
  if (failure) throw failure;
}

/** The sweep's listing serves if no event has come since, and no comment could lead to a link. */
async function listedPullRequest(
  { listed }: Task,
  { github, self }: PullRequestReader,
  { job }: JobContext,
) {
  if (!listed || !job.isBackground || job.error !== null) return undefined;
  const comments = await github.comments(listed).catch(() => undefined);
  const isPlain = comments?.every(
    ({ body, author }) => !parseCommand(body) && author.login !== self.login,
  );
  return isPlain ? listed : undefined;
}

async function examine(
  task: Task,
  context: JobContext,
  ...[pull, binding, reader]: Parameters<Decide>
): Promise<Outcome> {
  let isDryRun: boolean | undefined;
  try {
    const { policy, problem } = await reader.policy(pull);
    if (!policy) {
      const check = badPolicyOutput(problem);
      return { state: "failed", headline: check.title, results: [], check };
    }
    isDryRun = policy["dry-run"];
    const tracker = await context.trackers.of(binding, context);
    const linking = {
      github: reader.github,
      tracker,
      policy,
      sweepDays: context.settings["sweep-days"],
    };
    if (!isDryRun) await yieldToRivals(task, { pull, context: linking }, binding, context);

    const reconciled = await reconcile(pull, {
      ...linking,
      exclusive: context.job.isBackground,
      mayBeLinked: task.tracked === true,
    });
    // A successor gives no jobs in turn, or two reverted pull requests would do so for ever.
    for (const { number, body } of task.isSuccessor
      ? []
      : await findSuccessors(reconciled, linking)) {
      const bound = boundRepository(task.installationId, pull, binding);
      const successor = { kind: "pull-request", number, isSuccessor: true } as const;
      await context.jobs.add({ ...successor, mentions: mentionedIds(body), ...bound });
    }
    const { verdict, failures, commentFailure } = reconciled;
    const results = reconciled.results.map(({ id, outcome, reason }) => ({ id, outcome, reason }));
    context.log.info({ results }, verdict.headline);
    if (commentFailure && !isTransient(commentFailure)) context.log.warn(commentFailure.message);
    const failure = failures.find(isTransient) ?? failures[0];
    return {
      state: verdict.passed ? "passed" : "failed",
      headline: verdict.headline,
      results,
      check: isDryRun
        ? undefined
        : reconciledOutput(reconciled, !!failure && context.willRetry(failure)),
      failure:
        failure ?? (commentFailure && isTransient(commentFailure) ? commentFailure : undefined),
    };
  } catch (error) {
    if (error instanceof NotInstalled || error instanceof Postponed) throw error;
    const failure = asFailure(error);
    const willRetry = context.willRetry(failure);
    // While the policy is unread this may be a dry run, so only a final failure is shown.
    const isSilent = isDryRun ?? willRetry;
    return failedOutcome(failure, isSilent ? undefined : failureOutput(failure, willRetry));
  }
}

function failedOutcome(failure: Failure, check: CheckOutput | undefined): Outcome {
  return { state: "failed", headline: failure.message, results: [], check, failure };
}
