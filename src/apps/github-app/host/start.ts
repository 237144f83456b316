import type { Logger } from "pino";
import type { Probot } from "probot";
import { requireGitHubCom } from "../../../adapters/github/pull-requests.js";
import type { WorkSettings } from "../../../runtime/settings/github-app.js";
import type { Follower } from "../../../tracker/follow/follower.js";
import { type GitHubAppClient, gitHubAppClient } from "../github.js";
import { listen } from "../intake.js";
import type { GitHubJobs } from "../tasks.js";
import { gitHubHandler } from "../work/handler.js";

/** The Probot app: it turns events into jobs, and runs those until the queue is drained. */
export async function startGitHubApp(
  probot: Probot,
  jobs: GitHubJobs,
  settings: WorkSettings,
  log: Logger,
  follower?: Follower,
): Promise<GitHubAppClient> {
  const github = await gitHubAppClient(probot);
  requireGitHubCom(github.apiUrl);
  listen(probot, jobs, github, log);
  if (settings.workers === 0) return github;

  // This is stored before any job runs, so that none links ahead of a pull request that we missed.
  const survey = { kind: "survey", onlyUnswept: false } as const;
  await jobs.add(survey);
  const intervalMs = settings["sweep-minutes"] * 60_000;
  await jobs.every({ name: "sweep", intervalMs, task: { ...survey, isPeriodic: true } }, log);
  await jobs.work(gitHubHandler(jobs, github, settings, follower), { ...settings, log });
  return github;
}
