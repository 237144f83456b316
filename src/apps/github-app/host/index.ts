import type { Probot } from "probot";
import { WORK_SETTINGS } from "../../../runtime/settings/github-app.js";
import { readSettings } from "../../../runtime/settings/read.js";
import { GITHUB_QUEUE } from "../tasks.js";

export interface GitHubApp {
  /** The Probot app function. Load it into one Probot. */
  app: (probot: Probot) => Promise<void>;
  /** Waits for the running jobs, and closes the database. */
  close: () => Promise<void>;
}

/**
 * The GitHub App, for a Probot of your own. `settings` may hold `database` and the worker's
 * settings by their usual names; the rest come from the environment.
 */
export async function openGitHubApp(settings: Record<string, unknown> = {}): Promise<GitHubApp> {
  const read = readSettings([...WORK_SETTINGS, "database"], process.env, settings);
  const { openStore } = await import("../../../tracker/store/open.js");
  const { openJobs } = await import("../../../runtime/jobs/jobs.js");
  const { startGitHubApp } = await import("./start.js");
  const store = await openStore(read.database);
  const jobs = await openJobs(store, GITHUB_QUEUE, read);
  return {
    async app(probot) {
      await startGitHubApp(probot, jobs, read, probot.log);
    },
    close: () => jobs.close().then(() => store.close()),
  };
}
