// Signing in with a GitHub App, added to the fake GitHub.
import { createHash, randomUUID } from "node:crypto";
import { installationJson } from "./fake-github-app.js";
import { paged, repositoryJson } from "./fake-github.js";

export const CLIENT = { GITHUB_CLIENT_ID: "Iv1.client", GITHUB_CLIENT_SECRET: "the client secret" };

/** `website.user` is whoever is signed in at GitHub, from `addUser`. With none, they cancel. */
export function addUsers(github, app) {
  const [users, codes, tokens] = [[], new Map(), new Map()];
  const website = {
    user: undefined,
    addUser: (login) => users[users.push({ id: github.nextId(), login }) - 1],
  };
  const open = { open: true };

  function authorize({ query }) {
    const back = new URL(query.redirect_uri);
    const code = randomUUID();
    codes.set(code, { ...query, user: website.user });
    const outcome = website.user ? { code } : { error: "access_denied" };
    back.search = new URLSearchParams({ ...outcome, state: query.state });
    return { status: 302, headers: { location: back.href } };
  }

  function exchange({ body }) {
    const asked = codes.get(body.code);
    codes.delete(body.code);
    if (
      body.client_id !== CLIENT.GITHUB_CLIENT_ID ||
      body.client_secret !== CLIENT.GITHUB_CLIENT_SECRET
    ) {
      return { json: { error: "incorrect_client_credentials" } };
    }
    const challenge = createHash("sha256").update(body.code_verifier).digest("base64url");
    if (asked?.code_challenge !== challenge || asked.redirect_uri !== body.redirect_uri) {
      return { json: { error: "bad_verification_code" } };
    }
    const token = `ghu_${randomUUID()}`;
    tokens.set(token, asked.user);
    github.tokens.set(token, asked.user.login);
    return { json: { access_token: token } };
  }

  const installed = () =>
    new Set(github.repositories.flatMap(({ owner }) => app.installationOf(owner) ?? []));
  function counted(request, field, items) {
    return { json: { total_count: items.length, [field]: paged(request, items).json } };
  }

  github.route("GET", "/login/oauth/authorize", authorize, open);
  github.route("POST", "/login/oauth/access_token", exchange, open);
  github.route("GET", "/user/:id", ({ params }) => {
    const json = users.find(({ id }) => id === Number(params.id));
    return json && { json };
  });
  github.route("GET", "/user", ({ token }) => ({ json: tokens.get(token) }));
  github.route("GET", "/user/installations", (request) =>
    counted(request, "installations", [...installed()].map(installationJson)),
  );
  github.route("GET", "/user/installations/:id/repositories", (request) => {
    const { account } = [...installed()].find(({ id }) => id === Number(request.params.id));
    const owned = github.repositories.filter(({ owner }) => owner.id === account.id);
    const listed = owned.map((repository) => {
      const role = repository.permissions[request.login] ?? "read";
      const permissions = { admin: role === "admin", push: role !== "read", pull: true };
      return { ...repositoryJson(repository), permissions };
    });
    return counted(request, "repositories", listed);
  });
  return website;
}
