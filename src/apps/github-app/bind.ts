import { randomUUID } from "node:crypto";
import { endpointOf } from "../../adapters/opentester/session.js";
import { InputError } from "../../core/contract/errors.js";
import { parseRepository, type Repository } from "../../core/contract/pull-request-url.js";
import { createFetch } from "../../runtime/http/fetch.js";
import { discardFailedJobs } from "../../runtime/jobs/failed.js";
import type { RemoteTarget } from "../../runtime/settings/remote-target.js";
import {
  coveringBindings,
  fallbackOf,
  isOwnerBound,
  listBindings,
  removeBinding,
  saveBinding,
} from "../../tracker/store/access/bindings.js";
import type { Sealer } from "../../tracker/store/sealing.js";
import type { GitHubAppClient } from "./github.js";
import { lookUp } from "./look-up.js";
import type { GitHubJobs } from "./tasks.js";

const LONGEST_NAME = 200;

interface BindRequest {
  appId: string;
  repository: string;
  /** Absent for the app itself. */
  target: RemoteTarget | undefined;
  /** The App is to ignore the repository, even if its owner is bound. */
  excluded?: boolean;
}

export interface BindParts {
  jobs: GitHubJobs;
  sealer: Sealer;
  github: GitHubAppClient | undefined;
}

/** Reads `OWNER/REPO` or `OWNER/*`. */
export function parseBindingName(text: string): Repository & { name: string } {
  const name = text.trim().toLowerCase();
  const parsed = name.length <= LONGEST_NAME && parseRepository(name.replace(/\/\*$/, "/-"));
  if (!parsed) throw new InputError("repository must be OWNER/REPO or OWNER/*, such as acme/shop.");
  return { name, owner: parsed.owner, repo: name.endsWith("/*") ? "*" : parsed.repo };
}

/** Binds a repository and has it swept. `notice` says why it is bound by name only, if it is. */
export async function bind(request: BindRequest, { jobs, sealer, github }: BindParts) {
  const { appId, target } = request;
  const wanted = parseBindingName(request.repository);
  const excluded = request.excluded ? 1 : 0;
  if (excluded && wanted.repo === "*") {
    throw new InputError("Only one repository can be excluded. Unbind an owner.");
  }
  const tracker = target ? endpointOf(target, createFetch()).description : null;
  const { ownerId = null, repositoryId = null, unknown } = await lookUp(wanted, github);
  const id = randomUUID();
  const sealedTarget = target ? sealer.seal(JSON.stringify(target), id) : null;
  const { binding, replaced } = await saveBinding(jobs.db, {
    id,
    appId,
    repository: wanted.name,
    ownerId,
    repositoryId,
    tracker,
    sealedTarget,
    excluded,
  });
  if (replaced || excluded) await discardUnboundJobs(jobs);
  await jobs.add({ kind: "survey", onlyUnswept: true });
  const notice =
    unknown && binding.ownerId === null
      ? `${unknown} The binding holds only the name until the App first sees ${wanted.name}.`
      : undefined;
  return { binding, replaced, notice };
}

/** Removes a binding. If the owner's takes over, it gives that one, and has the repository swept. */
export async function unbind(jobs: GitHubJobs, repository: string) {
  const removed = await removeBinding(jobs.db, parseBindingName(repository).name);
  await discardUnboundJobs(jobs);
  const fallback = fallbackOf(removed, await listBindings(jobs.db));
  if (fallback) await jobs.add({ kind: "survey", onlyUnswept: true });
  return fallback;
}

/** A failed job is kept only while its repository belongs to the same app. */
function discardUnboundJobs(jobs: GitHubJobs): Promise<void> {
  return discardFailedJobs(jobs, async (task) => {
    if (task.kind === "survey") return true;
    if (task.kind === "installation") return isOwnerBound(jobs.db, task);
    const [binding] = await coveringBindings(jobs.db, task.repository);
    return binding?.appId === task.appId && !binding.excluded;
  });
}
