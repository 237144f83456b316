import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findCredentials
} from "./chunk-SVJBATV2.js";
import {
  coveringBindings
} from "./chunk-LYJK657U.js";
import {
  activeInstallations,
  installedRepositories
} from "./chunk-EGKMY5XG.js";

// src/apps/github-app/connect.ts
async function connectAsApp(env, apiUrl) {
  const credentials = findCredentials(env);
  if (!credentials) return void 0;
  const { createProbot, gitHubAppClient } = await import("./github-LAO5PIEI.js");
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
