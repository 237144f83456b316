import { asFailure, hasCode } from "../contract/errors.js";
import type { GitHubAppStatus } from "../contract/github-app-admin.js";
import { allInstallations, appIdentity } from "../github/installations.js";
import { belongsTo, type ListedBinding } from "../store/bindings.js";
import type { GitHubAppClient } from "./github.js";
import { installUrlOf } from "./setup/manifest.js";

/** What GitHub says of the App. It tells nothing of owners that these bindings do not name. */
export async function gitHubAppStatus(
  github: GitHubAppClient | undefined,
  bindings: ListedBinding[],
): Promise<GitHubAppStatus> {
  if (!github) return { state: "not_running" };
  try {
    return await ask(github, bindings);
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
