// Neither the order of deliveries nor backoff may decide which of two rivals gets a link. A pull
// request that is still to be linked has a job, tagged with the IDs that it names, so the queue
// knows every rival, on every instance. Those that we missed get their jobs from a catch-up sweep.
import {
  type Contender,
  isRefusal,
  linkEarlierRivals,
  namedIds,
} from "../../../core/linking/order.js";
import { Postponed } from "../../../runtime/jobs/definition.js";
import type { StoredJob } from "../../../runtime/jobs/queue/queue.js";
import { type Binding, findBinding } from "../../../tracker/store/access/bindings.js";
import { sweptPolicy } from "../../../tracker/store/access/sweeps.js";
import { policyDigest } from "../policy.js";
import { boundRepository, TAGS, type Task, type TaskOf } from "../tasks.js";
import { type JobContext, linkContext } from "./context.js";
import { NotShown, pullRequestReader } from "./reader.js";

type PullRequestTask = TaskOf<"pull-request">;

const WAIT_FOR_SWEEP_MS = 250;
const WAIT_FOR_RETRY_MS = 3000;
/** Many repositories take long to sweep, and jobs that keep looking would slow that down. */
const WAIT_FOR_EACH_STEP_MS = 25;

/** Postpones a job that may link while a sweep is finding the pull requests that we missed. */
export async function waitForCatchUp(task: PullRequestTask, context: JobContext): Promise<void> {
  if (context.job.tags.some(TAGS.isMention)) await postponeIfCatchingUp(task, context);
}

async function postponeIfCatchingUp(task: PullRequestTask, context: JobContext): Promise<void> {
  const steps = await context.jobs.queue.tagged([TAGS.catchUp]);
  const awaited = steps.filter((step) => mayFindRival(step, task, context));
  if (awaited.length === 0) return;
  const isRetrying = awaited.some(({ attempts }) => attempts > 0);
  const leastMs = isRetrying ? WAIT_FOR_RETRY_MS : WAIT_FOR_SWEEP_MS;
  throw new Postponed(leastMs + (awaited.length - 1) * WAIT_FOR_EACH_STEP_MS);
}

function mayFindRival(
  { payload: step, state, attempts, isBackground }: StoredJob<Task>,
  task: PullRequestTask,
  { github }: JobContext,
): boolean {
  // A step that has failed for good is left to the periodic sweeps.
  if (state === "failed" || isBackground) return false;
  if (step.kind === "survey") return true;
  // Trouble with someone else's installation or repository must not hold this one up.
  const isMoving = attempts === 0 && github.pauseMs(step.installationId) === 0;
  if (step.kind === "installation") return isMoving || step.installationId === task.installationId;
  const isOwn = step.repository.repositoryId === task.repository.repositoryId;
  return isOwn || (isMoving && sharesTracker(step, task));
}

const sharesTracker = (a: Pick<Binding, "appId" | "tracker">, b: typeof a) =>
  a.appId === b.appId && a.tracker === b.tracker;

/** Links the rivals that go before this pull request. If that fails, it must not be linked yet. */
export async function yieldToRivals(
  task: PullRequestTask,
  own: Contender,
  binding: Binding,
  context: JobContext,
): Promise<void> {
  const { jobs, job } = context;
  // Reconciling reports comments that cannot be read, and takes no command from them.
  const ids = namedIds(own.pull, await own.context.github.comments(own.pull).catch(() => []));
  if (ids.length === 0) return;
  // Tagging comes before searching, so that of two rivals that start together one sees the other.
  const missing = ids.map(TAGS.mention).filter((tag) => !job.tags.includes(tag));
  if (missing.length > 0) {
    await jobs.queue.tag(job, missing);
    await postponeIfCatchingUp(task, context);
  }
  if (!job.isBackground) await sweepIfPolicyChanged(task, own, binding, context);

  async function rivalTasks(named: string[]) {
    const found = await jobs.queue.tagged(named.map(TAGS.mention));
    return found.flatMap(({ key, payload: other }) => {
      if (other.kind !== "pull-request" || key === job.key) return [];
      return sharesTracker(other, binding) ? { key, other } : [];
    });
  }
  if ((await rivalTasks(ids)).length === 0) return;

  const known = new Map<string, Contender | undefined>();
  await linkEarlierRivals(own, async (wanted) => {
    const tasks = await rivalTasks(wanted);
    for (const { key, other } of tasks) {
      if (!known.has(key)) known.set(key, await readRival(other, context).catch(unlessOutOfReach));
    }
    return tasks.flatMap(({ key }) => known.get(key) ?? []);
  });
}

/** The old policy may have held an earlier rival back, which then has no job until it is swept. */
async function sweepIfPolicyChanged(
  { installationId, repository }: PullRequestTask,
  own: Contender,
  binding: Binding,
  { jobs, job }: JobContext,
): Promise<void> {
  const digest = policyDigest({ policy: own.context.policy });
  const swept = await sweptPolicy(jobs.db, binding, repository.repositoryId);
  const hasAsked = `swept-under:${digest}`;
  if (!swept || swept === digest || job.tags.includes(hasAsked)) return;
  await jobs.add({ kind: "sweep", ...boundRepository(installationId, repository, binding) });
  await jobs.queue.tag(job, [hasAsked]);
  throw new Postponed(WAIT_FOR_SWEEP_MS);
}

/** `undefined` if it can link nothing. */
async function readRival(
  task: PullRequestTask,
  context: JobContext,
): Promise<Contender | undefined> {
  const binding = await findBinding(context.jobs.db, task.repository);
  if (!binding) return undefined;
  const reader = await pullRequestReader(task, context);
  const pull = await reader.live();
  const policy = pull && (await reader.policy(pull)).policy;
  if (!pull || !policy || policy["dry-run"]) return undefined;
  return { pull, context: await linkContext(binding, reader.github, policy, context) };
}

function unlessOutOfReach(error: unknown): undefined {
  if (error instanceof NotShown || isRefusal(error)) return undefined;
  throw error;
}
