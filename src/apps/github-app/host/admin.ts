import { allInstallations, appIdentity } from "../../../adapters/github/installations.js";
import { asFailure, Failure, hasCode } from "../../../core/contract/errors.js";
import type {
  GitHubAppAdmin,
  GitHubAppStatus,
  OutcomeSummary,
} from "../../../core/contract/github-app-admin.js";
import { failedJobs, MOST_LISTED, retryAllJobs, retryJob } from "../../../runtime/jobs/failed.js";
import { withDeadline } from "../../../runtime/retry/deadline.js";
import type { ServeSettings } from "../../../runtime/settings/groups.js";
import { isShared } from "../../../tracker/store/access/apps.js";
import {
  belongsTo,
  listBindings,
  type ListedBinding,
} from "../../../tracker/store/access/bindings.js";
import { listRecentWork } from "../../../tracker/store/access/recent-work.js";
import { sealer } from "../../../tracker/store/sealing.js";
import { bind, unbind } from "../bind.js";
import type { GitHubAppClient } from "../github.js";
import { reviewBinding, summaryOf, targetOf } from "../review-binding.js";
import { installUrlOf } from "../setup/manifest.js";
import type { GitHubJobs, Task } from "../tasks.js";

/** The rest of the page does not need GitHub, and should not wait long for it. */
const STATUS_DEADLINE_MS = 3000;

/** Recent work. A run that ended in an error takes its state from what has become of its job. */
async function currentWork(jobs: GitHubJobs, appId: string): Promise<OutcomeSummary[]> {
  const work = await listRecentWork(jobs.db, appId);
  const queued = new Set<string>();
  if (work.some(({ unfinished }) => unfinished)) {
    for (const state of ["waiting", "running"] as const) {
      for (const { payload: task } of await jobs.queue.list(state, MOST_LISTED)) {
        if (task.kind === "pull-request")
          queued.add(`${task.repository.repositoryId}#${task.number}`);
      }
    }
  }
  return work.map(({ repositoryId, number, unfinished, ...run }) => {
    if (unfinished && queued.has(`${repositoryId}#${number}`)) return { ...run, state: "retrying" };
    return run.state === "retrying" ? { ...run, state: "stopped" } : run;
  });
}

/** What GitHub says of the App. It tells nothing of owners that these bindings do not name. */
async function gitHubAppStatus(
  github: GitHubAppClient | undefined,
  bindings: ListedBinding[],
): Promise<GitHubAppStatus> {
  if (!github) return { state: "not_running" };
  try {
    return await withDeadline("GitHub", STATUS_DEADLINE_MS, () => ask(github, bindings));
  } catch (error) {
    // GitHub answers 404 for an App that has been deleted.
    const isRefused = hasCode(error, "unauthorized", "not_found");
    return { state: isRefused ? "refused" : "unknown", cause: asFailure(error).message };
  }
}

async function ask(github: GitHubAppClient, bindings: ListedBinding[]): Promise<GitHubAppStatus> {
  const { slug } = await appIdentity(github.asApp);
  const installations = [];
  for await (const installation of allInstallations(github.asApp)) installations.push(installation);

  const inactive: Record<string, "not_installed" | "suspended"> = {};
  for (const binding of bindings) {
    const state = stateOf(installations.filter((owner) => belongsTo(binding, owner)));
    if (state !== "installed") inactive[binding.repository] = state;
  }
  const installUrl = installUrlOf(github.apiUrl, slug);
  return { state: stateOf(installations), name: slug, installUrl, inactive };
}

function stateOf(installations: { isSuspended: boolean }[]) {
  if (installations.length === 0) return "not_installed";
  return installations.every(({ isSuspended }) => isSuspended) ? "suspended" : "installed";
}

/** `github` gives `undefined` while the App is not set up. */
export function createGitHubAppAdmin(
  jobs: GitHubJobs,
  settings: Pick<ServeSettings, "encryption-key" | "allow-http">,
  github: () => GitHubAppClient | undefined,
): GitHubAppAdmin {
  const { db } = jobs;
  const secrets = sealer(settings["encryption-key"]);
  const parts = () => ({ jobs, sealer: secrets, github: github() });

  async function requireOnlyApp() {
    if (!(await isShared(db))) return;
    const message = `This server has several apps, so only its operator can change bindings, with "opentester-link repo".`;
    throw new Failure("forbidden", message);
  }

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
      const own = await listBindings(db, appId);
      return own.map((binding) => summaryOf(binding, own));
    },

    mayBind: async () => !(await isShared(db)),

    async review(appId, input) {
      await requireOnlyApp();
      return reviewBinding(appId, input, settings["allow-http"], parts());
    },

    async bind(appId, input) {
      await requireOnlyApp();
      const target = targetOf(input, settings["allow-http"]);
      const { binding } = await bind({ ...input, appId, target }, parts());
      return summaryOf(binding, await listBindings(db, appId));
    },

    async unbind(repository) {
      await requireOnlyApp();
      await unbind(jobs, repository);
    },
    sealToken: (token, session) => secrets.seal(token, session),
    openToken: (sealed, session) => secrets.open(sealed, session),
    recentWork: (appId) => currentWork(jobs, appId),
    failedJobs: async (appId) => failedJobs(jobs, await visibleTo(appId)),
    retryJob: async (appId, jobId) => retryJob([jobs], jobId, await visibleTo(appId)),
    retryAllJobs: async (appId) => (await retryAllJobs([jobs], await visibleTo(appId))).length,
  };
}
