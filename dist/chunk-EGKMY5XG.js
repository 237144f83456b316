import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  countedList
} from "./chunk-CVNNLPLP.js";
import {
  literal,
  number,
  object,
  string,
  union
} from "./chunk-PEGJRCJP.js";

// src/adapters/github/installations.ts
var AS_THE_APP = "APP_ID and the private key of one GitHub App";
var account = object({ id: number(), login: string() });
var repositorySchema = object({ id: number(), name: string(), owner: account }).transform(({ id, name, owner }) => ({
  owner: owner.login,
  repo: name,
  ownerId: owner.id,
  repositoryId: id
}));
var anyInstallation = object({
  id: number(),
  account: account.optional().catch(void 0),
  suspended_at: string().nullish()
}).transform(
  ({ id, account: account2, suspended_at }) => account2 && {
    installationId: id,
    owner: account2.login,
    ownerId: account2.id,
    isSuspended: Boolean(suspended_at)
  }
);
function ifActive(installation) {
  if (!installation) return void 0;
  const { isSuspended, ...active } = installation;
  return isSuspended ? void 0 : active;
}
var installationSchema = anyInstallation.transform(ifActive);
async function appIdentity(asApp) {
  const { id, slug } = await asApp.request({
    route: "GET /app",
    to: "identify the App",
    needs: AS_THE_APP,
    reply: object({ id: number(), slug: string() })
  });
  return { id, slug, login: `${slug}[bot]` };
}
async function* allInstallations(asApp) {
  const route = "GET /app/installations";
  const to = "list the App's installations";
  for await (const found of asApp.items({
    route,
    to,
    needs: AS_THE_APP,
    reply: anyInstallation
  })) {
    if (found) yield found;
  }
}
async function* activeInstallations(asApp) {
  for await (const installation of allInstallations(asApp)) {
    const active = ifActive(installation);
    if (active) yield active;
  }
}
async function installationToken(asApp, installationId) {
  const { token } = await asApp.request({
    route: "POST /app/installations/{installation_id}/access_tokens",
    parameters: { installation_id: installationId },
    to: "act for an installation",
    needs: AS_THE_APP,
    reply: object({ token: string() })
  });
  return token;
}
async function installedRepositories(api) {
  const listed = await countedList(api, "repositories", {
    route: "GET /installation/repositories",
    to: "list the installation's repositories",
    needs: "metadata: read",
    reply: union([object({ archived: literal(true) }).transform(() => []), repositorySchema])
  });
  return listed.flat();
}
function getRepository(api, { owner, repo }) {
  return api.request({
    route: "GET /repos/{owner}/{repo}",
    parameters: { owner, repo },
    to: "read the repository",
    needs: "metadata: read",
    reply: repositorySchema
  });
}

export {
  repositorySchema,
  installationSchema,
  appIdentity,
  allInstallations,
  activeInstallations,
  installationToken,
  installedRepositories,
  getRepository
};
