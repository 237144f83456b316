import { setImmediate as nextTurn } from "node:timers/promises";
import { mergeGroupHeads } from "../../../adapters/github/contents.js";
import { gitHubPullRequests } from "../../../adapters/github/pull-requests.js";
import { asFailure } from "../../../core/contract/errors.js";
import { findTitleIds } from "../../../core/linking/hints.js";
import { knownOf } from "../../../core/linking/lookup.js";
import { mentionedIds } from "../../../core/linking/order.js";
import type { PullRequest } from "../../../core/linking/pull-requests.js";
import { daysAgo } from "../../../core/linking/read.js";
import {
  commandsSince,
  listForSweep,
  needsLook,
  OVERLAP_MS,
} from "../../../core/linking/sweep-plan.js";
import { mayHoldId } from "../../../core/references/may-hold-id.js";
import { readReferences } from "../../../core/references/read.js";
import { lastRuns } from "../../../tracker/store/access/recent-work.js";
import { advanceSweepMark, sweepMark } from "../../../tracker/store/access/sweeps.js";
import { now } from "../../../tracker/store/database.js";
import { policyDigest, readPolicy } from "../policy.js";
import type { BoundRepository, RepositoryTask, TaskOf } from "../tasks.js";
import { enterRepository, isSameRepository, type JobContext } from "./context.js";

const LISTED_AT_ONCE = 200;

/**
 * Gives a job to each pull request that may have missed one: those that changed since the last
 * sweep or ended in an error, or all of them the first time and after a change of policy.
 */
export async function runSweep(task: TaskOf<"sweep">, context: JobContext): Promise<void> {
  const { jobs, settings } = context;
  const entered = await enterRepository(task, context);
  if (!entered) return;
  const { api, binding, repository, bound } = entered;
  const github = gitHubPullRequests(api, { apiUrl: context.github.apiUrl });

  const sweptAt = now();
  const mark = await sweepMark(jobs.db, binding, repository.repositoryId);
  const reading = await readPolicy(api, repository);
  const digest = policyDigest(reading);
  const changedSince = Date.parse(mark.sweptAt) - OVERLAP_MS;
  // After a long outage this reaches back past sweep-days, to where we left off.
  const since = new Date(Math.min(changedSince, daysAgo(settings["sweep-days"]).getTime()));
  const allOpen = digest !== mark.policy;
  const all = await listForSweep(github, repository, {
    since: allOpen ? since : new Date(changedSince),
    allOpen,
  });
  const targets = all.filter((pull) => needsLook(pull, since));
  const commands = await commandsSince(github, repository, new Date(changedSince));
  const heads = await mergeGroupHeads(api, repository);
  const runs = await lastRuns(jobs.db, binding.appId, repository.repositoryId);

  const due = new Map<
    number,
    { mentions: string[]; listed?: PullRequest | undefined; tracked?: true }
  >();
  for (const pull of targets.filter((listed) => isSameRepository(listed, repository))) {
    const run = runs.get(pull.number);
    // A run this recent may have seen a newer state than the listing shows.
    const isListingSure = !run || Date.parse(run.updatedAt) < Date.parse(sweptAt) - OVERLAP_MS;
    const listed = isListingSure ? withoutText(pull) : undefined;
    due.set(pull.number, { mentions: mentionedIds(pull.body), listed });
    // Reading thousands of bodies must not hold up the webhooks.
    await nextTurn();
  }
  // An error or a command counts on any pull request, however long ago it was merged.
  for (const [number, { unfinished }] of runs) {
    if (unfinished && !due.has(number)) due.set(number, { mentions: [] });
  }
  for (const { number, body } of commands) {
    due.set(number, { mentions: [...(due.get(number)?.mentions ?? []), ...mentionedIds(body)] });
  }
  const states = new Map(all.map(({ number, state }) => [number, state]));
  const tracked = reading.policy?.["dry-run"] === false ? await readTracked(entered, context) : [];
  for (const { number, why } of tracked) {
    // One that the tracker knows to be open, and that has not changed, has nothing to tell it.
    const isStillOpen = (states.get(number) ?? (allOpen ? "closed" : "open")) === "open";
    if (!due.has(number) && why === "open" && isStillOpen) continue;
    due.set(number, { mentions: due.get(number)?.mentions ?? [], tracked: true });
  }

  const tasks: RepositoryTask[] = [
    ...heads.map((sha) => ({ kind: "merge-group", sha }) as const),
    ...[...due].map(
      ([number, known]) => ({ kind: "pull-request", number, sweptAt, ...known }) as const,
    ),
    ...(reading.policy?.["dry-run"] === false
      ? [
          {
            kind: "missed-releases",
            isPeriodic: task.isPeriodic,
          } as const,
        ]
      : []),
  ];
  await addJobs(tasks, bound, context);
  // Nothing was linked under a bad policy, so that stretch is still to be swept.
  const reached = reading.policy ? sweptAt : mark.sweptAt;
  await advanceSweepMark(jobs.db, { ...mark, sweptAt: reached, policy: digest });
  context.log.info({ jobs: tasks.length }, "Swept");
}

async function addJobs(tasks: RepositoryTask[], bound: BoundRepository, { jobs }: JobContext) {
  const add = (some: RepositoryTask[]) =>
    Promise.all(some.map((one) => jobs.add({ ...one, ...bound })));
  const isListed = (task: RepositoryTask) => task.kind === "pull-request" && !!task.listed;
  // These reach the queue in one write, so none runs before its rivals are there.
  await add(tasks.filter((task) => !isListed(task)));
  // The rest name no ID. They are large, and one write of thousands would take much memory.
  const listed = tasks.filter(isListed);
  while (listed.length > 0) await add(listed.splice(0, LISTED_AT_ONCE));
}

/** A tracker that is down must not keep the others from their jobs. The next sweep asks again. */
async function readTracked(
  { binding, repository }: NonNullable<Awaited<ReturnType<typeof enterRepository>>>,
  context: JobContext,
) {
  try {
    const tracker = await context.trackers.of(binding, context);
    return (await knownOf(tracker, repository))?.pullRequests ?? [];
  } catch (error) {
    context.log.warn(asFailure(error).message);
    return [];
  }
}

/**
 * An open pull request with no ID needs only a check, which its job can write from the listing.
 * Jobs hold nobody's text, so the body is replaced with the shortest that means the same.
 */
function withoutText(pull: PullRequest): PullRequest | undefined {
  if (pull.state !== "open" || mayHoldId(pull.body)) return undefined;
  if (findTitleIds(pull.title, pull.headBranch).length > 0) return undefined;
  const saysNone = /none/i.test(pull.body ?? "") && readReferences(pull.body).none;
  return { ...pull, title: "", body: saysNone ? "OpenTester: none" : null };
}
