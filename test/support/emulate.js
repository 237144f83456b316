import { request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import { createEmulator } from "emulate";
import { logRequest } from "./github-log.js";
import { serveOnLoopback } from "./loopback.js";
import { onCleanUp } from "./scratch.js";

const APP = { id: 12345, slug: "opentester-link", installationId: 100 };
const APP_PERMISSIONS = {
  checks: "write",
  contents: "read",
  issues: "write",
  metadata: "read",
  pull_requests: "write",
};
const APP_EVENTS = ["pull_request", "issue_comment", "check_run"];

/**
 * Starts emulate's GitHub on a free loopback port, until clean-up. Each repository's owner is a
 * user too, and helpers act as that owner unless given `as`. With `app: {webhookUrl,
 * webhookSecret, permissions?, events?}`, an App is installed on the first repository's owner.
 *
 * Unlike GitHub, it takes any unknown token, opens a second pull request for a branch, makes up a
 * missing branch, and gives `html_url` on its own address.
 */
export async function startGitHub({ repos = ["acme/app"], users = [], isPrivate, app } = {}) {
  const ownerOf = (repo) => repo.split("/")[0];
  const logins = [...new Set([...repos.map(ownerOf), ...users])];
  const tokenOf = (login) => `token-of-${login}`;
  const emulator = await createEmulator({
    service: "github",
    hostname: "127.0.0.1",
    port: 0,
    seed: {
      tokens: Object.fromEntries(logins.map((login) => [tokenOf(login), { login }])),
      github: {
        users: logins.map((login) => ({ login })),
        repos: repos.map((repo) => ({
          owner: ownerOf(repo),
          name: repo.split("/")[1],
          private: isPrivate,
        })),
        apps: app ? [seedApp(app, logins[0])] : [],
      },
    },
  });
  onCleanUp(() => emulator.close());
  const url = await proxy(new URL(emulator.url).port, {
    async "GET /installation/repositories"() {
      const installed = repos.filter((repo) => ownerOf(repo) === logins[0]);
      const repositories = await Promise.all(
        installed.map((repo) => request(`GET /repos/${repo}`)),
      );
      return { total_count: repositories.length, repositories };
    },
  });

  /** Calls a route such as `GET /repos/acme/app/pulls`, and fails unless it succeeds. */
  async function request(route, body, as = logins[0]) {
    const [method, path] = route.split(" ");
    const response = await fetch(url + path, {
      method,
      headers: { authorization: `Bearer ${tokenOf(as)}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  let branches = 0;

  /** Branches off `main` and commits one new file. Gives the branch's name. */
  async function createBranch({ repo = repos[0], as = ownerOf(repo), ...options } = {}) {
    const { branch = `fix-${++branches}`, path = "fix.txt", content = branch } = options;
    const { object } = await request(`GET /repos/${repo}/git/ref/heads/main`, undefined, as);
    const ref = { ref: `refs/heads/${branch}`, sha: object.sha };
    await request(`POST /repos/${repo}/git/refs`, ref, as);
    const file = {
      branch,
      message: options.message ?? `Add ${path}`,
      content: Buffer.from(content).toString("base64"),
    };
    await request(`PUT /repos/${repo}/contents/${path}`, file, as);
    return branch;
  }

  /** Opens a pull request, from a new branch unless given `head`. `link` is its GitHub.com URL. */
  async function openPullRequest({ repo = repos[0], as = ownerOf(repo), ...fields } = {}) {
    const head = fields.head ?? (await createBranch({ repo }));
    const body = { title: "Keep the draft offline", base: "main", ...fields, head };
    const pull = await request(`POST /repos/${repo}/pulls`, body, as);
    return { ...pull, link: `https://github.com/${repo}/pull/${pull.number}` };
  }

  return {
    url,
    tokenOf,
    env: { GITHUB_API_URL: url, GITHUB_TOKEN: tokenOf(logins[0]) },
    app: app && { ...APP, privateKey: emulator.generatedSecrets[0].value },
    request,
    createBranch,
    openPullRequest,
  };
}

/** Logs each request, for which emulate has no hook, and answers the routes that it lacks. */
function proxy(port, lacking) {
  return serveOnLoopback(async (incoming, response) => {
    const { method, url: path, headers } = incoming;
    const body = await text(incoming).catch(() => undefined);
    if (body === undefined) return;
    logRequest(incoming, body);
    const answer = lacking[`${method} ${path.split("?")[0]}`];
    if (answer) {
      response.setHeader("content-type", "application/json");
      return response.end(JSON.stringify(await answer()));
    }
    httpRequest({ host: "127.0.0.1", port, method, path, headers, agent: false }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    })
      .on("error", () => response.destroy())
      .end(body);
  });
}

function seedApp(app, account) {
  return {
    app_id: APP.id,
    slug: APP.slug,
    name: APP.slug,
    permissions: app.permissions ?? APP_PERMISSIONS,
    events: app.events ?? APP_EVENTS,
    webhook_url: app.webhookUrl,
    webhook_secret: app.webhookSecret,
    installations: [{ installation_id: APP.installationId, account, repository_selection: "all" }],
  };
}
