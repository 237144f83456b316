import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findCredentials
} from "./chunk-ODBTI2LG.js";
import {
  coveringBindings
} from "./chunk-TGGGIVHJ.js";
import {
  activeInstallations,
  installedRepositories
} from "./chunk-SU42RVBM.js";

// src/github-app/connect.ts
async function connectAsApp(env, apiUrl) {
  const credentials = findCredentials(env);
  if (!credentials) return void 0;
  const { createProbot, gitHubAppClient } = await import("./github-GQ5XO4GQ.js");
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
