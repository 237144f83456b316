import type { GitHubApi } from "../../../adapters/github/api.js";
import { getRepository, installedRepositories } from "../../../adapters/github/installations.js";
import { unlessMissing } from "../../../core/contract/errors.js";
import type { Policy } from "../../../core/linking/policy.js";
import type { PullRequests } from "../../../core/linking/pull-requests.js";
import type { Run } from "../../../runtime/jobs/definition.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import {
  type Binding,
  findBinding,
  type SeenRepository,
} from "../../../tracker/store/access/bindings.js";
import type { GitHubAppClient } from "../github.js";
import type { SharedReads } from "../shared-reads.js";
import {
  type BoundRepository,
  boundRepository,
  type GitHubJobs,
  TAGS,
  type Task,
} from "../tasks.js";
import type { Trackers } from "../trackers.js";

/** What a job works with. It returns when it is done, and throws when it has failed. */
export interface JobContext extends Run<Task> {
  jobs: GitHubJobs;
  github: GitHubAppClient;
  trackers: Trackers;
  settings: Pick<Settings, "sweep-days">;
  sharedReads: SharedReads;
}

/** The tag is left by a re-run whose job has collapsed with a later one. */
export const isReRun = ({ again }: { again?: boolean }, { job }: JobContext) =>
  again === true || job.tags.includes(TAGS.reRun);

/** What `reconcile` needs for a repository with this binding. */
export async function linkContext(
  binding: Binding,
  github: PullRequests,
  policy: Policy,
  context: JobContext,
) {
  const tracker = await context.trackers.of(binding, context);
  return { github, tracker, policy, sweepDays: context.settings["sweep-days"] };
}

export const isSameRepository = (a: Omit<SeenRepository, "owner" | "repo">, b: typeof a) =>
  a.repositoryId === b.repositoryId && a.ownerId === b.ownerId;

/**
 * A job's repository under its present name, which it may have lost to another since the job was
 * stored. `undefined` if it has left the owner or the installation.
 */
export async function liveRepository(api: GitHubApi, seen: SeenRepository) {
  const named = await getRepository(api, seen).catch(unlessMissing);
  if (named && isSameRepository(named, seen)) return named;
  return (await installedRepositories(api)).find((listed) => isSameRepository(listed, seen));
}

/** What a repository's job starts from. `undefined` if it is no longer bound, or no longer there. */
export async function enterRepository(task: BoundRepository, { jobs, github }: JobContext) {
  const binding = await findBinding(jobs.db, task.repository);
  if (!binding) return undefined;
  const api = github.asInstallation(task.installationId);
  const repository = await liveRepository(api, task.repository);
  if (!repository) return undefined;
  return {
    api,
    binding,
    repository,
    bound: boundRepository(task.installationId, repository, binding),
  };
}
