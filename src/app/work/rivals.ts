// Neither the order of deliveries nor backoff may decide which of two rivals gets a link. A pull
// request that is still to be linked has a job, tagged with the IDs that it names, so the queue
// knows every rival, on every instance. Those that we missed get their jobs from a catch-up sweep.
import { Postponed } from "../../jobs/definition.js";
import { type Contender, isRefusal, linkEarlierRivals, namedIds } from "../../linking/order.js";
import type { StoredJob } from "../../queue/queue.js";
import { type Binding, findBinding } from "../../store/bindings.js";
import { sweptPolicy } from "../../store/sweeps.js";
import { policyDigest } from "../policy.js";
import { boundRepository, TAGS, type Task, type TaskOf } from "../tasks.js";
import type { JobContext } from "./context.js";
import { NotShown, pullRequestReader } from "./reader.js";

type PullRequestTask = TaskOf<"pull-request">;

const WAIT_FOR_SWEEP_MS = 250;
const WAIT_FOR_RETRY_MS = 3000;

/** Postpones the job while a sweep is finding the pull requests that its installation missed. */
export async function waitForCatchUp(task: PullRequestTask, { jobs }: JobContext): Promise<void> {
  const steps = await jobs.queue.tagged([TAGS.catchUp(), TAGS.catchUp(task.installationId)]);
  // Trouble with one repository's sweep must not hold up the installation's other repositories.
  const isElsewhere = ({ payload }: StoredJob<Task>) =>
    payload.kind === "sweep" && payload.repository.repositoryId !== task.repository.repositoryId;
  const awaited = steps.filter(
    (step) => step.state !== "failed" && !(step.attempts > 0 && isElsewhere(step)),
  );
  if (awaited.length === 0) return;
  throw new Postponed(
    awaited.some(({ attempts }) => attempts > 0) ? WAIT_FOR_RETRY_MS : WAIT_FOR_SWEEP_MS,
  );
}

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
  if (missing.length > 0) await jobs.queue.tag(job, missing);
  if (!job.isBackground) await sweepIfPolicyChanged(task, own, binding, context);

  async function rivalTasks(named: string[]) {
    const found = await jobs.queue.tagged(named.map(TAGS.mention));
    return found.flatMap(({ key, payload: other }) => {
      if (other.kind !== "pull-request" || key === job.key) return [];
      return other.appId === binding.appId && other.tracker === binding.tracker
        ? { key, other }
        : [];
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
  const tracker = await context.trackers.of(binding, context);
  return { pull, context: { github: reader.github, tracker, policy } };
}

function unlessOutOfReach(error: unknown): undefined {
  if (error instanceof NotShown || isRefusal(error)) return undefined;
  throw error;
}
