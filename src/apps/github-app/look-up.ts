import {
  activeInstallations,
  getRepository,
  installedRepositories,
} from "../../adapters/github/installations.js";
import { asFailure, Failure, unlessMissing } from "../../core/contract/errors.js";
import type { Repository } from "../../core/contract/pull-request-url.js";
import { withDeadline } from "../../runtime/retry/deadline.js";
import type { GitHubAppClient } from "./github.js";

/** A person is waiting. */
const DEADLINE_MS = 10_000;

interface Found {
  ownerId?: number;
  repositoryId?: number;
  /** Why an ID is missing. */
  unknown?: string;
}

/** GitHub's IDs for a binding's name, as far as it will tell them. */
export async function lookUp(
  wanted: Repository & { name: string },
  github: GitHubAppClient | undefined,
): Promise<Found> {
  if (!github) return { unknown: "The GitHub App's credentials are not set here." };
  let found;
  try {
    found = await withDeadline("GitHub", DEADLINE_MS, () => ask(wanted, github));
  } catch (error) {
    return { unknown: asFailure(error).message };
  }
  if (!found) return { unknown: `The App is not installed for ${wanted.owner}, or is suspended.` };
  const { ownerId, live } = found;
  if (wanted.repo === "*") return { ownerId };
  if (!live) {
    const advice = "Check the spelling, and that the App is installed on it.";
    return { ownerId, unknown: `The App cannot see ${wanted.name}. ${advice}` };
  }
  const name = `${live.owner}/${live.repo}`.toLowerCase();
  if (name === wanted.name) return live;
  throw new Failure("conflict", `${wanted.name} is now called ${name}. Bind that name.`);
}

async function ask(wanted: Repository, github: GitHubAppClient) {
  for await (const { installationId, owner, ownerId } of activeInstallations(github.asApp)) {
    if (owner.toLowerCase() !== wanted.owner) continue;
    if (wanted.repo === "*") return { ownerId };
    const api = github.asInstallation(installationId);
    const live = await getRepository(api, wanted).catch(unlessMissing);
    // GitHub shows any public repository. Only the installation's list tells whether the App has it.
    const installed = live ? await installedRepositories(api) : [];
    return { ownerId, live: installed.find((one) => one.repositoryId === live?.repositoryId) };
  }
  return undefined;
}
