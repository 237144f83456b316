import { randomUUID } from "node:crypto";
import { asFailure, Failure, InputError, unlessMissing } from "../contract/errors.js";
import { parseRepository, type Repository } from "../contract/pull-request-url.js";
import { activeInstallations, getRepository } from "../github/installations.js";
import { createFetch } from "../http/fetch.js";
import { discardFailedJobs } from "../jobs/failed.js";
import { endpointOf } from "../remote/endpoint.js";
import type { RemoteTarget } from "../settings/remote-target.js";
import { coveringBindings, isOwnerBound, removeBinding } from "../store/bindings.js";
import { saveBinding } from "../store/save-binding.js";
import type { Sealer } from "../store/sealing.js";
import type { GitHubAppClient } from "./github.js";
import type { GitHubJobs } from "./tasks.js";

const LONGEST_NAME = 200;

interface BindRequest {
  appId: string;
  repository: string;
  /** Absent for the app itself. */
  target: RemoteTarget | undefined;
  /** The caller acts for this app alone. */
  confined: boolean;
}

/** Reads `OWNER/REPO` or `OWNER/*`. */
export function parseBindingName(text: string): Repository & { name: string } {
  const name = text.trim().toLowerCase();
  const parsed = name.length <= LONGEST_NAME && parseRepository(name.replace(/\/\*$/, "/-"));
  if (!parsed) throw new InputError("repository must be OWNER/REPO or OWNER/*, such as acme/shop.");
  return { name, owner: parsed.owner, repo: name.endsWith("/*") ? "*" : parsed.repo };
}

/** Binds a repository and has it swept. `notice` says why it is bound by name only, if it is. */
export async function bind(
  request: BindRequest,
  {
    jobs,
    sealer,
    github,
  }: { jobs: GitHubJobs; sealer: Sealer; github: GitHubAppClient | undefined },
) {
  const { appId, target, confined } = request;
  const wanted = parseBindingName(request.repository);
  const tracker = target ? endpointOf(target, createFetch()).description : null;
  const { ownerId = null, repositoryId = null, unknown } = await resolve(wanted, github);
  const id = randomUUID();
  const sealedTarget = target ? sealer.seal(JSON.stringify(target), id) : null;
  const { binding, replaced } = await saveBinding(
    jobs.db,
    { id, appId, repository: wanted.name, ownerId, repositoryId, tracker, sealedTarget },
    confined,
  );
  if (replaced) await discardUnboundJobs(jobs);
  await jobs.add({ kind: "survey", onlyUnswept: true });
  const notice =
    unknown && binding.ownerId === null
      ? `${unknown} The binding holds only the name until the App first sees ${wanted.name}.`
      : undefined;
  return { binding, replaced, notice };
}

/** Removes one app's binding, or any app's. */
export async function unbind(jobs: GitHubJobs, repository: string, appId?: string) {
  await removeBinding(jobs.db, parseBindingName(repository).name, appId);
  await discardUnboundJobs(jobs);
}

/** A failed job is kept only while its repository belongs to the same app. */
function discardUnboundJobs(jobs: GitHubJobs): Promise<void> {
  return discardFailedJobs(jobs, async (task) => {
    if (task.kind === "survey") return true;
    if (task.kind === "installation") return isOwnerBound(jobs.db, task);
    const [binding] = await coveringBindings(jobs.db, task.repository);
    return binding?.appId === task.appId;
  });
}

/** GitHub's IDs, as far as it will tell them. */
async function resolve(
  wanted: Repository & { name: string },
  github: GitHubAppClient | undefined,
): Promise<{ ownerId?: number; repositoryId?: number; unknown?: string }> {
  if (!github) return { unknown: "The GitHub App's credentials are not set here." };
  let found;
  try {
    found = await lookUp(wanted, github);
  } catch (error) {
    return { unknown: asFailure(error).message };
  }
  if (!found) return { unknown: `The App is not installed for ${wanted.owner}.` };
  const { ownerId, live } = found;
  if (wanted.repo === "*") return { ownerId };
  if (!live) return { ownerId, unknown: `The App cannot see ${wanted.name}.` };
  const name = `${live.owner}/${live.repo}`.toLowerCase();
  if (name === wanted.name) return live;
  throw new Failure("conflict", `${wanted.name} is now called ${name}. Bind that name.`);
}

async function lookUp(wanted: Repository, github: GitHubAppClient) {
  for await (const { installationId, owner, ownerId } of activeInstallations(github.asApp)) {
    if (owner.toLowerCase() !== wanted.owner) continue;
    if (wanted.repo === "*") return { ownerId };
    const api = github.asInstallation(installationId);
    return { ownerId, live: await getRepository(api, wanted).catch(unlessMissing) };
  }
  return undefined;
}
