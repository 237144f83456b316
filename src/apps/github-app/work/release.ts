// The jobs that read a repository's commits and builds.
import { gitHubPullRequests } from "../../../adapters/github/pull-requests.js";
import { hasCode } from "../../../core/contract/errors.js";
import { NOTES } from "../../../core/linking/explain.js";
import { updateHistory } from "../../../core/linking/history.js";
import { keepsFacts } from "../../../core/linking/lookup.js";
import type { TrackerContext } from "../../../core/linking/outcome.js";
import { mayMoveFix } from "../../../core/linking/push.js";
import { outdatedNumbers } from "../../../core/linking/reconcile.js";
import { headlineOf } from "../../../core/linking/release-summary.js";
import { release } from "../../../core/linking/release.js";
import { Postponed } from "../../../runtime/jobs/definition.js";
import { findBinding } from "../../../tracker/store/access/bindings.js";
import { POLICY_FILE, readPolicy } from "../policy.js";
import { TAGS, type TaskOf } from "../tasks.js";
import { enterRepository, type JobContext, linkContext } from "./context.js";

const WAIT_FOR_PULL_REQUESTS_MS = 500;
const WAIT_FOR_BACKGROUND_MS = 5000;

type HistoryTask = TaskOf<"release" | "missed-releases" | "push">;

export async function runRelease(task: TaskOf<"release">, context: JobContext): Promise<void> {
  const entered = await enter(task, context);
  if (!entered) return;
  // The log shows no titles, whatever the repository is.
  const released = await release(entered.repository, { tag: task.tag }, entered.linking);
  context.log.info({ notes: released.notes }, headlineOf(released));
  await updateComments(entered, context);
}

/** A sweep's last step. It waits for the sweep's pull requests, which may be merges or reverts. */
export async function runMissedReleases(task: TaskOf<"missed-releases">, context: JobContext) {
  const swept = await context.jobs.queue.tagged([TAGS.sweptIn(task.repository.repositoryId)]);
  if (swept.some(({ state, error }) => state !== "failed" && error === null)) {
    throw new Postponed(task.isPeriodic ? WAIT_FOR_BACKGROUND_MS : WAIT_FOR_PULL_REQUESTS_MS);
  }
  await readHistory(task, context);
}

export async function runPush(task: TaskOf<"push">, context: JobContext): Promise<void> {
  const { repository, defaultBranch, push } = task;
  const binding = await findBinding(context.jobs.db, repository);
  const tracker = binding && (await context.trackers.of(binding, context));
  if (tracker && (await mayMoveFix({ ...repository, defaultBranch }, push, tracker))) {
    await readHistory(task, context);
  }
}

async function readHistory(task: HistoryTask, context: JobContext): Promise<void> {
  const entered = await enter(task, context);
  if (!entered) return;
  const { repository, linking } = entered;
  try {
    const updated = await updateHistory(repository, linking);
    if (updated?.markRefused) context.log.warn(NOTES.cannotMark);
  } catch (error) {
    if (!hasCode(error, "forbidden")) throw error;
    context.log.warn(NOTES.cannotReadHistory);
  }
  await updateComments(entered, context);
}

/** Each pull request whose fix was moved gets a job, for its comment, its check and its successors. */
async function updateComments(
  { repository, linking, bound }: NonNullable<Awaited<ReturnType<typeof enter>>>,
  { jobs }: JobContext,
) {
  for (const number of await outdatedNumbers(repository, linking)) {
    await jobs.add({ kind: "pull-request", number, tracked: true, ...bound });
  }
}

/** `undefined` if nothing can be recorded now, as under a bad policy. A later sweep catches up. */
async function enter(task: HistoryTask, context: JobContext) {
  const entered = await enterRepository(task, context);
  if (!entered) return undefined;
  const { api, binding, bound } = entered;
  const { policy, problem } = await readPolicy(api, entered.repository);
  if (!policy) context.log.warn(`${POLICY_FILE}: ${problem}`);
  if (!policy || policy["dry-run"]) return undefined;
  const github = gitHubPullRequests(api, { apiUrl: context.github.apiUrl });
  const linking: TrackerContext = await linkContext(binding, github, policy, context);
  if (!(await keepsFacts(linking.tracker))) return undefined;
  return { bound, linking, repository: await github.history.repository(entered.repository) };
}
