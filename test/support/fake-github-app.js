// What a GitHub App uses of GitHub, added to the fake one.
import { generateKeyPairSync, randomUUID, verify } from "node:crypto";
import { paged, repositoryJson } from "./fake-github.js";

const UNSIGNED = { status: 401, json: { message: "A JSON web token could not be decoded" } };

let keys;

/**
 * Registers an App. The result holds its credentials and `install(owner)`, which gives an
 * installation whose `suspended`, `removed` and `only` (a list of repositories) can be changed.
 * A repository's `policy` is the text of its `.github/opentester.yml`, `checks` its check runs and
 * `mergeGroups` the commits in its merge queue.
 */
export function addGitHubApp(github) {
  keys ??= generateKeyPairSync("rsa", { modulusLength: 2048 });
  const installations = [];
  const app = {
    id: 4242,
    slug: "opentester-link",
    login: "opentester-link[bot]",
    privateKey: keys.privateKey.export({ type: "pkcs1", format: "pem" }),
    webhookSecret: randomUUID(),
    installationOf: (owner) =>
      installations.find(({ account, removed }) => account.id === owner.id && !removed),
    install(owner) {
      const installation = { id: github.nextId(), account: owner, tokens: [] };
      if (!app.installationOf(owner)) installations.push(installation);
      return app.installationOf(owner);
    },
  };

  function asApp(method, path, handler) {
    const isSigned = (token = "") => {
      const [header, claims, signature = ""] = token.split(".");
      const [data, bytes] = [`${header}.${claims}`, Buffer.from(signature, "base64url")];
      return verify("sha256", Buffer.from(data), keys.publicKey, bytes);
    };
    github.route(
      method,
      path,
      (request) => (isSigned(request.token) ? handler(request) : UNSIGNED),
      {
        open: true,
      },
    );
  }
  const present = () => installations.filter(({ removed }) => !removed);

  asApp("GET", "/app", () => ({ json: { id: app.id, slug: app.slug } }));
  asApp("GET", "/app/installations", (request) => paged(request, present().map(installationJson)));
  asApp("POST", "/app/installations/:id/access_tokens", ({ params }) => {
    const installation = present().find(({ id }) => id === Number(params.id));
    if (!installation) return undefined;
    if (installation.suspended) {
      return { status: 403, json: { message: "This installation has been suspended" } };
    }
    const token = `ghs_${randomUUID()}`;
    installation.tokens.push(token);
    github.tokens.set(token, app.login);
    return { status: 201, json: { token } };
  });
  github.route("GET", "/installation/repositories", (request) => {
    const { account, only } = installations.find(({ tokens }) => tokens.includes(request.token));
    const owned = github.repositories.filter(({ owner }) => owner.id === account.id);
    const listed = owned.filter((repository) => only?.includes(repository) ?? true);
    return counted(request, "repositories", listed.map(repositoryJson));
  });
  addRepositoryRoutes(github, app);
  return app;
}

export const installationJson = ({ id, account, suspended }) => ({
  id,
  account,
  suspended_at: suspended ? new Date().toISOString() : null,
});

function counted(request, field, items) {
  const { json, headers } = paged(request, items);
  return { json: { total_count: items.length, [field]: json }, headers };
}

function addRepositoryRoutes({ route, nextId }, app) {
  route("GET", ":repo/contents/.github/opentester.yml", ({ repository: { policy }, query }) => {
    if (policy === undefined || query.ref) return undefined;
    const content = Buffer.from(policy).toString("base64");
    return { json: { type: "file", encoding: "base64", content } };
  });
  route("GET", ":repo/git/matching-refs/heads/gh-readonly-queue", ({ repository }) => ({
    json: (repository.mergeGroups ?? []).map((sha) => ({
      ref: `refs/heads/gh-readonly-queue/main/pr-1-${sha}`,
      object: { sha },
    })),
  }));
  route("GET", ":repo/commits/:sha/check-runs", (request) => {
    const { repository, params, query } = request;
    const runs = (repository.checks ?? []).filter(
      ({ head_sha, name }) => head_sha === params.sha && name === (query.check_name ?? name),
    );
    return counted(request, "check_runs", query.filter === "all" ? runs : runs.slice(-1));
  });
  route("POST", ":repo/check-runs", ({ repository, body }) => {
    const run = { id: nextId(), app: { id: app.id }, conclusion: null, ...body };
    (repository.checks ??= []).push(run);
    return { status: 201, json: run };
  });
  route("PATCH", ":repo/check-runs/:id", ({ repository, params, body }) => {
    const run = repository.checks?.find(({ id }) => id === Number(params.id));
    // As on GitHub, a completed run stays completed.
    const status = run?.status === "completed" ? run.status : body.status;
    return run && { json: Object.assign(run, body, { status }) };
  });
}
