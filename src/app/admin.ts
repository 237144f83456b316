import type { GitHubAppAdmin, BindingSummary } from "../contract/github-app-admin.js";
import { failedJobs, retryJob } from "../jobs/failed.js";
import { REMOTE_SETTINGS, type ServeSettings } from "../settings/groups.js";
import { readSettings } from "../settings/read.js";
import { remoteTarget } from "../settings/remote-target.js";
import { type Binding, listBindings } from "../store/bindings.js";
import { listRecentWork } from "../store/recent-work.js";
import { sealer } from "../store/sealing.js";
import { bind, unbind } from "./bind.js";
import type { GitHubAppClient } from "./github.js";
import type { GitHubJobs } from "./tasks.js";

const summary = (
  binding: Pick<Binding, "repository" | "tracker" | "ownerId" | "createdAt">,
): BindingSummary => ({
  repository: binding.repository,
  tracker: binding.tracker ?? "this app",
  isSeen: binding.ownerId !== null,
  createdAt: binding.createdAt,
});

/** `github` gives `undefined` while the App is not set up. */
export function createGitHubAppAdmin(
  jobs: GitHubJobs,
  settings: Pick<ServeSettings, "encryption-key" | "allow-http">,
  github: () => GitHubAppClient | undefined,
): GitHubAppAdmin {
  const { db } = jobs;
  return {
    get running() {
      return github() !== undefined;
    },
    bindings: async (appId) => (await listBindings(db, appId)).map(summary),

    async bind(appId, { repository, trackerUrl, trackerToken }) {
      // No environment is given, so that none of the server's own secrets can reach the binding.
      const given = { "tracker-url": trackerUrl, "tracker-token": trackerToken };
      const remote = readSettings(REMOTE_SETTINGS, {}, given);
      const target = remoteTarget({ ...remote, "allow-http": settings["allow-http"] }, {});
      const { binding } = await bind(
        { appId, repository, target, confined: true },
        { jobs, sealer: sealer(settings["encryption-key"]), github: github() },
      );
      return summary(binding);
    },

    unbind: (appId, repository) => unbind(jobs, repository, appId),
    recentWork: (appId) => listRecentWork(db, appId),
    failedJobs: (appId) => failedJobs(jobs, appId),
    retryJob: (appId, jobId) => retryJob([jobs], jobId, appId),
  };
}
