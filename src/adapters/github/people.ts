import * as z from "zod";
import { Failure, unlessMissing } from "../../core/contract/errors.js";
import type { Fetch } from "../../core/contract/fetch.js";
import type { Repository } from "../../core/contract/pull-request-url.js";
import { countedList, type GitHubApi } from "./api.js";
import { gitHubFailure } from "./errors.js";
import { getRepository, installationSchema, repositorySchema } from "./installations.js";

const needs = "metadata: read";
const user = z.object({ id: z.number(), login: z.string() });

/** Trades the code that ends a sign-in for the user's token. `site` is GitHub's website. */
export async function userToken(fetch: Fetch, site: string, fields: Record<string, string>) {
  const reply: unknown = await fetch(`${site}/login/oauth/access_token`, {
    method: "POST",
    headers: { accept: "application/json", "content-type": "application/json" },
    body: JSON.stringify(fields),
    signal: AbortSignal.timeout(10_000),
  })
    .then((response) => response.json())
    .catch((error: unknown) => Promise.reject(gitHubFailure(error, { to: "sign in", needs })));
  // GitHub answers 200 for a refusal too.
  const { access_token, error } = z
    .object({ access_token: z.string(), error: z.string() })
    .partial()
    .parse(reply);
  if (access_token) return access_token;
  const advice =
    error === "incorrect_client_credentials"
      ? "The server's GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET must be the App's."
      : "Try again.";
  throw new Failure(
    "unauthorized",
    `GitHub refused the sign-in (${error ?? "no reason"}). ${advice}`,
  );
}

/** Whose token this is, and which of the App's repositories they may write to. */
export async function signedInUser(asUser: GitHubApi) {
  const self = await asUser.request({ route: "GET /user", to: "identify you", needs, reply: user });
  const installations = await countedList(asUser, "installations", {
    route: "GET /user/installations",
    to: "list your installations",
    needs,
    reply: installationSchema,
  });
  const repositories = [];
  for (const { installationId } of installations.flatMap((active) => active ?? [])) {
    const permissions = z.object({ admin: z.boolean(), push: z.boolean() }).optional();
    const listed = await countedList(asUser, "repositories", {
      route: "GET /user/installations/{installation_id}/repositories",
      parameters: { installation_id: installationId },
      to: "list your repositories",
      needs,
      reply: repositorySchema.in.extend({ permissions }),
    });
    for (const { permissions: may, ...repository } of listed) {
      if (!may?.push) continue;
      repositories.push({
        ...repositorySchema.parse(repository),
        installationId,
        isAdmin: may.admin,
      });
    }
  }
  return { ...self, repositories };
}

/** The repository as it is now, if the user may write to it. Both may have been renamed. */
export async function writableBy(api: GitHubApi, userId: number, repository: Repository) {
  const [person, live] = await Promise.all([
    api
      .request({
        route: "GET /user/{account_id}",
        parameters: { account_id: userId },
        to: "read a person's name",
        needs,
        reply: user,
      })
      .catch(unlessMissing),
    getRepository(api, repository).catch(unlessMissing),
  ]);
  if (!person || !live) return undefined;
  const permission = await permissionOn(api, live, person.login);
  return permission && { ...live, isAdmin: permission === "admin" };
}

/** `undefined` for read permission too, which every stranger has on a public repository. */
async function permissionOn(api: GitHubApi, { owner, repo }: Repository, username: string) {
  const found = await api
    .request({
      route: "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
      parameters: { owner, repo, username },
      to: "read a person's permission",
      needs,
      reply: z.object({ permission: z.string() }),
    })
    .catch(unlessMissing);
  return (["admin", "maintain", "write"] as const).find((name) => name === found?.permission);
}
