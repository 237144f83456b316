import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findCredentials
} from "./chunk-YVGSSX4V.js";
import {
  coveringBindings
} from "./chunk-Y7WVYYLL.js";
import {
  activeInstallations,
  installedRepositories
} from "./chunk-DZTZ322Y.js";

// src/github-app/connect.ts
async function connectAsApp(env, apiUrl) {
  const credentials = findCredentials(env);
  if (!credentials) return void 0;
  const { createProbot, gitHubAppClient } = await import("./github-4SNXQULU.js");
  return gitHubAppClient(await createProbot(credentials, apiUrl));
}
async function unboundRepositories(db, github) {
  const names = [];
  for await (const { installationId } of activeInstallations(github.asApp)) {
    for (const repository of await installedRepositories(github.asInstallation(installationId))) {
      const bindings = db ? await coveringBindings(db, repository) : [];
      if (bindings.length === 0) names.push(`${repository.owner}/${repository.repo}`);
    }
  }
  return names.sort();
}

export {
  connectAsApp,
  unboundRepositories
};
