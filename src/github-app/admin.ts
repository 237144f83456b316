import type { GitHubAppAdmin } from "../contract/github-app-admin.js";
import { failedJobs, retryAllJobs, retryJob } from "../jobs/failed.js";
import type { ServeSettings } from "../settings/groups.js";
import { belongsTo, listBindings } from "../store/bindings.js";
import { sealer } from "../store/sealing.js";
import { bind, excludeBound, unbind } from "./bind.js";
import type { GitHubAppClient } from "./github.js";
import { currentWork } from "./recent-work.js";
import { reviewBinding, summaryOf, targetOf } from "./review-binding.js";
import { gitHubAppStatus } from "./status.js";
import type { GitHubJobs, Task } from "./tasks.js";

/** `github` gives `undefined` while the App is not set up. */
export function createGitHubAppAdmin(
  jobs: GitHubJobs,
  settings: Pick<ServeSettings, "encryption-key" | "allow-http">,
  github: () => GitHubAppClient | undefined,
): GitHubAppAdmin {
  const { db } = jobs;
  const secrets = sealer(settings["encryption-key"]);
  const parts = () => ({ jobs, sealer: secrets, github: github() });

  /** An app sees its repositories' jobs, and the listings that its bindings depend on. */
  async function visibleTo(appId: string) {
    const bindings = await listBindings(db, appId);
    return (task: Task) => {
      if (task.kind === "survey") return bindings.length > 0;
      if (task.kind === "installation") return bindings.some((one) => belongsTo(one, task));
      return task.appId === appId;
    };
  }

  return {
    get running() {
      return github() !== undefined;
    },
    status: async (appId) => gitHubAppStatus(github(), await listBindings(db, appId)),

    async bindings(appId) {
      const [own, all] = await Promise.all([listBindings(db, appId), listBindings(db)]);
      return own.map((binding) => summaryOf(binding, all));
    },

    review: (appId, input) => reviewBinding(appId, input, settings["allow-http"], parts()),

    async bind(appId, input) {
      const target = targetOf(input, settings["allow-http"]);
      const request = { appId, repository: input.repository, target, confined: true };
      return summaryOf((await bind(request, parts())).binding, await listBindings(db));
    },

    async unbind(appId, repository) {
      await unbind(jobs, repository, appId);
    },
    exclude: (appId, repository) => excludeBound(jobs, repository, appId),
    sealToken: (token, session) => secrets.seal(token, session),
    openToken: (sealed, session) => secrets.open(sealed, session),
    recentWork: (appId) => currentWork(jobs, appId),
    failedJobs: async (appId) => failedJobs(jobs, await visibleTo(appId)),
    retryJob: async (appId, jobId) => retryJob([jobs], jobId, await visibleTo(appId)),
    retryAllJobs: async (appId) => (await retryAllJobs([jobs], await visibleTo(appId))).length,
  };
}
