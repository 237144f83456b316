import * as z from "zod";
import type { Repository } from "../../core/contract/pull-request-url.js";
import { countedList, type GitHubApi } from "./api.js";

const AS_THE_APP = "APP_ID and the private key of one GitHub App";
const account = z.object({ id: z.number(), login: z.string() });

/** A repository in a reply or a webhook. */
export const repositorySchema = z
  .object({ id: z.number(), name: z.string(), owner: account })
  .transform(({ id, name, owner }) => ({
    owner: owner.login,
    repo: name,
    ownerId: owner.id,
    repositoryId: id,
  }));

/** One on an enterprise has no owner of repositories. */
const anyInstallation = z
  .object({
    id: z.number(),
    account: account.optional().catch(undefined),
    suspended_at: z.string().nullish(),
  })
  .transform(
    ({ id, account, suspended_at }) =>
      account && {
        installationId: id,
        owner: account.login,
        ownerId: account.id,
        isSuspended: Boolean(suspended_at),
      },
  );

function ifActive(installation: z.output<typeof anyInstallation>) {
  if (!installation) return undefined;
  const { isSuspended, ...active } = installation;
  return isSuspended ? undefined : active;
}

/** An installation in a webhook. */
export const installationSchema = anyInstallation.transform(ifActive);

export async function appIdentity(asApp: GitHubApi) {
  const { id, slug } = await asApp.request({
    route: "GET /app",
    to: "identify the App",
    needs: AS_THE_APP,
    reply: z.object({ id: z.number(), slug: z.string() }),
  });
  return { id, slug, login: `${slug}[bot]` };
}

export async function* allInstallations(asApp: GitHubApi) {
  const route = "GET /app/installations";
  const to = "list the App's installations";
  for await (const found of asApp.items({
    route,
    to,
    needs: AS_THE_APP,
    reply: anyInstallation,
  })) {
    if (found) yield found;
  }
}

/** Those that are not suspended. */
export async function* activeInstallations(asApp: GitHubApi) {
  for await (const installation of allInstallations(asApp)) {
    const active = ifActive(installation);
    if (active) yield active;
  }
}

export async function installationToken(asApp: GitHubApi, installationId: number) {
  const { token } = await asApp.request({
    route: "POST /app/installations/{installation_id}/access_tokens",
    parameters: { installation_id: installationId },
    to: "act for an installation",
    needs: AS_THE_APP,
    reply: z.object({ token: z.string() }),
  });
  return token;
}

/** Without the archived ones, to which nothing can be written. */
export async function installedRepositories(api: GitHubApi) {
  const listed = await countedList(api, "repositories", {
    route: "GET /installation/repositories",
    to: "list the installation's repositories",
    needs: "metadata: read",
    reply: z.union([z.object({ archived: z.literal(true) }).transform(() => []), repositorySchema]),
  });
  return listed.flat();
}

export function getRepository(api: GitHubApi, { owner, repo }: Repository) {
  return api.request({
    route: "GET /repos/{owner}/{repo}",
    parameters: { owner, repo },
    to: "read the repository",
    needs: "metadata: read",
    reply: repositorySchema,
  });
}
