import { createHmac } from "node:crypto";
import type { Probot } from "probot";
import { InputError } from "../../../core/contract/errors.js";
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
      await requireRealSecret(probot);
      await startGitHubApp(probot, jobs, read, probot.log);
    },
    close: () => jobs.close().then(() => store.close()),
  };
}

/** Given no secret, Probot uses "development". It hides its secret, so we try a signature on it. */
async function requireRealSecret({ webhooks }: Probot): Promise<void> {
  const signature = createHmac("sha256", "development").update("{}").digest("hex");
  if (!(await webhooks.verify("{}", `sha256=${signature}`))) return;
  throw new InputError(
    "This Probot has no webhook secret of its own, so anyone could forge a delivery. Set WEBHOOK_SECRET, or Probot's secret option, to the secret in the App's webhook settings.",
  );
}
