import { activeInstallations, installedRepositories } from "../../adapters/github/installations.js";
import type { Environment } from "../../runtime/settings/read.js";
import { coveringBindings } from "../../tracker/store/access/bindings.js";
import type { Db } from "../../tracker/store/database.js";
import { findCredentials } from "./credentials.js";
import type { GitHubAppClient } from "./github.js";

/** GitHub as the App, for a command. `undefined` if the App is not set up. */
export async function connectAsApp(
  env: Environment,
  apiUrl: string,
): Promise<GitHubAppClient | undefined> {
  const credentials = findCredentials(env);
  if (!credentials) return undefined;
  const { createProbot, gitHubAppClient } = await import("./github.js");
  return gitHubAppClient(await createProbot(credentials, apiUrl));
}

/** `OWNER/REPO` of each repository that has the App but no binding. It changes nothing. */
export async function unboundRepositories(
  db: Db | undefined,
  github: GitHubAppClient,
): Promise<string[]> {
  const names: string[] = [];
  for await (const { installationId } of activeInstallations(github.asApp)) {
    for (const repository of await installedRepositories(github.asInstallation(installationId))) {
      // With no database yet, nothing is bound.
      const bindings = db ? await coveringBindings(db, repository) : [];
      if (bindings.length === 0) names.push(`${repository.owner}/${repository.repo}`);
    }
  }
  return names.sort();
}
