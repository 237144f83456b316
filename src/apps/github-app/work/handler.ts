import { checkRuns } from "../../../adapters/github/check-runs.js";
import {
  activeInstallations,
  installedRepositories,
} from "../../../adapters/github/installations.js";
import { type Handler, Postponed, type Run } from "../../../runtime/jobs/definition.js";
import type { WorkSettings } from "../../../runtime/settings/github-app.js";
import type { Follower } from "../../../tracker/follow/follower.js";
import { findBinding, followName, isOwnerBound } from "../../../tracker/store/access/bindings.js";
import { markListed, sweepMark } from "../../../tracker/store/access/sweeps.js";
import { now } from "../../../tracker/store/database.js";
import { sealer } from "../../../tracker/store/sealing.js";
import { mergeGroupCheck, taskOfCheck } from "../checks.js";
import { type GitHubAppClient, NotInstalled } from "../github.js";
import { readPolicy } from "../policy.js";
import { createSharedReads } from "../shared-reads.js";
import { boundRepository, type GitHubJobs, type Task, type TaskOf } from "../tasks.js";
import { createTrackers } from "../trackers.js";
import { enterRepository, isReRun, type JobContext } from "./context.js";
import { failPullRequest, runPullRequest } from "./pull-request.js";
import { runMissedReleases, runPush, runRelease } from "./release.js";
import { runSweep } from "./sweep.js";

/** A required check must also report on the merge queue's commit. */
async function runMergeGroup(task: TaskOf<"merge-group">, context: JobContext) {
  const entered = await enterRepository(task, context);
  if (!entered) return;
  const { api, repository } = entered;
  if ((await readPolicy(api, repository)).policy?.["dry-run"]) return;
  const { id } = await context.github.self();
  await checkRuns(api, repository, id).publish(mergeGroupCheck(task.sha), isReRun(task, context));
}

/** "Re-run all checks" names only a commit. Our checks on it tell what they are about. */
async function runReRun(task: TaskOf<"re-run">, context: JobContext) {
  const entered = await enterRepository(task, context);
  if (!entered) return;
  const { api, repository, bound } = entered;
  const { id } = await context.github.self();
  for (const externalId of await checkRuns(api, repository, id).externalIds(task.sha)) {
    const again = taskOfCheck(externalId, task.sha);
    if (again) await context.jobs.add({ ...again, ...bound, deliveryId: task.deliveryId });
  }
}

async function runSurvey({ onlyUnswept, isPeriodic }: TaskOf<"survey">, context: JobContext) {
  const { jobs, github } = context;
  for await (const installation of activeInstallations(github.asApp)) {
    if (await isOwnerBound(jobs.db, installation)) {
      await jobs.add({ kind: "installation", ...installation, onlyUnswept, isPeriodic });
    }
  }
}

/** Gives each of an installation's bound repositories a sweep. */
async function runInstallation(task: TaskOf<"installation">, context: JobContext) {
  const { jobs, github } = context;
  const { installationId, ownerId, onlyUnswept, isPeriodic } = task;
  const listedAt = now();
  const sweeps: Task[] = [];
  for (const repository of await installedRepositories(github.asInstallation(installationId))) {
    const binding = await findBinding(jobs.db, repository);
    if (!binding) continue;
    await followName(jobs.db, binding, repository);
    const mark = await sweepMark(jobs.db, binding, repository.repositoryId);
    if (onlyUnswept && mark.policy !== null) continue;
    sweeps.push({
      kind: "sweep",
      isPeriodic,
      ...boundRepository(installationId, repository, binding),
    });
  }
  await Promise.all(sweeps.map((sweep) => jobs.add(sweep)));
  await markListed(jobs.db, ownerId, listedAt);
}

function dispatch(task: Task, context: JobContext): Promise<void> {
  switch (task.kind) {
    case "pull-request":
      return runPullRequest(task, context);
    case "merge-group":
      return runMergeGroup(task, context);
    case "re-run":
      return runReRun(task, context);
    case "release":
      return runRelease(task, context);
    case "push":
      return runPush(task, context);
    case "missed-releases":
      return runMissedReleases(task, context);
    case "sweep":
      return runSweep(task, context);
    case "installation":
      return runInstallation(task, context);
    case "survey":
      return runSurvey(task, context);
  }
}

/** Carries out the GitHub App's tasks. */
export function gitHubHandler(
  jobs: GitHubJobs,
  github: GitHubAppClient,
  settings: WorkSettings,
  follower?: Follower,
): Handler<Task> {
  const trackers = createTrackers(jobs.db, sealer(settings["encryption-key"]), follower);
  const sharedReads = createSharedReads();
  const contextOf = (run: Run<Task>) => ({ ...run, jobs, github, trackers, sharedReads, settings });

  return {
    async run(task, run) {
      if (run.job.isBackground && "installationId" in task) {
        const delayMs = github.backgroundPauseMs(task.installationId);
        if (delayMs > 0) throw new Postponed(delayMs);
      }
      try {
        await dispatch(task, contextOf(run));
      } catch (error) {
        if (!(error instanceof NotInstalled)) throw error;
        run.log.info(error.message);
      }
    },

    async reportCrashes(task, failure, run) {
      if (task.kind === "pull-request") await failPullRequest(task, failure, contextOf(run));
    },

    shares: (task) => ({
      account: "installationId" in task ? String(task.installationId) : undefined,
      // By binding, since the trackers of several teams can be behind one address.
      remote:
        task.kind === "pull-request" && task.tracker ? (task.bindingId ?? task.tracker) : undefined,
    }),
    pauseMs: (task) => ("installationId" in task ? github.pauseMs(task.installationId) : 0),
    close: () => trackers.close(),
  };
}
