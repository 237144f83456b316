import { checkRuns } from "../../../adapters/github/check-runs.js";
import { asFailure, type Failure } from "../../../core/contract/errors.js";
import { pullRequestUrl } from "../../../core/contract/pull-request-url.js";
import { parseCommand } from "../../../core/linking/command.js";
import type { PullRequest } from "../../../core/linking/pull-requests.js";
import { Postponed } from "../../../runtime/jobs/definition.js";
import { findBinding, followName } from "../../../tracker/store/access/bindings.js";
import { recordOutcome } from "../../../tracker/store/access/recent-work.js";
import { failureOutput } from "../checks.js";
import { NotInstalled } from "../github.js";
import type { TaskOf } from "../tasks.js";
import { isReRun, type JobContext } from "./context.js";
import { examine, notExamined, type Examined, type Subject } from "./examine.js";
import { NotShown, type PullRequestReader, pullRequestReader } from "./reader.js";
import { waitForCatchUp } from "./rivals.js";

type Task = TaskOf<"pull-request">;

/** Reconciles one pull request. */
export async function runPullRequest(task: Task, context: JobContext): Promise<void> {
  await waitForCatchUp(task, context);
  await conclude(task, context, (subject) => examine(task, subject, context));
}

/** Shows a failure on a pull request without reconciling it. */
export function failPullRequest(task: Task, failure: Failure, context: JobContext): Promise<void> {
  return conclude(task, { ...context, willRetry: () => false }, async ({ pull, reader }) => {
    const { policy } = await reader.policy(pull);
    return notExamined(failure, policy?.["dry-run"] ? undefined : failureOutput(failure, false));
  });
}

/** Decides on an outcome, writes it to the check, and keeps it for the pages and the sweeps. */
async function conclude(
  task: Task,
  context: JobContext,
  decide: (subject: Subject) => Promise<Examined>,
): Promise<void> {
  const { jobs, job } = context;
  const { repository, number } = task;
  const binding = await findBinding(jobs.db, repository);
  if (!binding) return;

  let pull: PullRequest | undefined;
  let outcome: Examined | undefined;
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
    outcome = await decide({ pull, binding, reader });
    if (outcome.check) {
      const check = { sha: pull.headSha, externalId: String(number), ...outcome.check };
      await checkRuns(reader.api, pull, reader.self.id).publish(check, isReRun(task, context));
    }
  } catch (error) {
    if (error instanceof NotInstalled || error instanceof Postponed) throw error;
    // A tool can attach any URL, and that must not fail a job in every sweep.
    if (error instanceof NotShown && task.tracked && job.isBackground) return;
    outcome = { ...notExamined(asFailure(error), undefined), results: outcome?.results ?? [] };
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
