import { type Handler, Postponed, type Run } from "../../jobs/definition.js";
import type { WorkSettings } from "../../settings/github-app.js";
import { sealer } from "../../store/sealing.js";
import { type GitHubAppClient, NotInstalled } from "../github.js";
import { createSharedReads } from "../shared-reads.js";
import type { GitHubJobs, Task } from "../tasks.js";
import { createTrackers } from "../trackers.js";
import { runMergeGroup, runReRun } from "./commit.js";
import type { JobContext } from "./context.js";
import { runInstallation, runSurvey } from "./listing.js";
import { failPullRequest, runPullRequest } from "./pull-request.js";
import { runMissedReleases, runRelease } from "./release.js";
import { runSweep } from "./sweep.js";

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
): Handler<Task> {
  const trackers = createTrackers(jobs.db, sealer(settings["encryption-key"]));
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
