// A stateful GitHub on loopback, for what `emulate` cannot do: forks, renames, bots and faults.
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { addHistoryRoutes } from "./fake-github-history.js";
import { logRequest } from "./github-log.js";
import { serveOnLoopback } from "./loopback.js";

export const JOB_TOKEN = "ghs_token.of-the-job";
export const account = (login) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });

const NOT_FOUND = { status: 404, json: { message: "Not Found" } };
const REFUSED = { status: 403, json: { message: "Resource not accessible by integration" } };

// Shared, since one tracker may serve several of these and tells repositories apart by ID.
let lastId = 2 ** 32;

export async function startFakeGitHub() {
  const routes = [];
  const faults = [];

  const github = {
    nextId: () => ++lastId,
    /** Every request: {method, path, query, body, token, headers}. */
    requests: [],
    writes: () =>
      github.requests.filter(({ method, path }) => method !== "GET" && path !== "/graphql"),
    /** Token -> login. A login that ends in [bot] is an installation's token. */
    tokens: new Map([[JOB_TOKEN, "github-actions[bot]"]]),
    repositories: [],
    latencyMs: 0,
    /** Counts down, and is sent as x-ratelimit-remaining. */
    remaining: 1_000_000,

    /** `maintainer` can write; `permissions` maps other logins, and the rest can read. */
    addRepository(fullName = "acme/shop", fields = {}) {
      const [login, name] = fullName.split("/");
      const known = github.repositories.find(({ owner }) => owner.login === login);
      const repository = {
        id: github.nextId(),
        name,
        owner: known?.owner ?? { id: github.nextId(), login },
        private: false,
        defaultBranch: "main",
        formerNames: [],
        permissions: { maintainer: "write" },
        pulls: [],
        ...fields,
      };
      github.repositories.push(repository);
      return repository;
    },

    rename(repository, fullName) {
      repository.formerNames.push(nameOf(repository));
      const [login, name] = fullName.split("/");
      const owner =
        login === repository.owner.login ? repository.owner : { id: github.nextId(), login };
      Object.assign(repository, { owner, name });
    },

    /** Change the returned object to change the live pull request. */
    addPull(repository, fields = {}) {
      const pull = {
        repository,
        id: github.nextId(),
        number: repository.pulls.length + 1,
        title: "Keep the draft",
        body: null,
        author: "maintainer",
        state: "open",
        draft: false,
        fork: false,
        mergedAt: null,
        createdAt: new Date().toISOString(),
        updatedAt: new Date().toISOString(),
        branch: "fix-draft",
        base: "main",
        sha: github.nextId().toString(16).padStart(40, "a"),
        comments: [],
        ...fields,
      };
      repository.pulls.push(pull);
      return pull;
    },

    addComment(pull, login, body) {
      const comment = { id: github.nextId(), body, user: account(login) };
      pull.comments.push(comment);
      return touch(pull, comment);
    },

    /**
     * Makes requests fail. `match` is a RegExp on "METHOD /path", or a function of the request.
     * With `after`, the request takes effect first. `status: 0` drops the connection.
     */
    fail(
      match,
      { status = 502, message = "Server Error", headers, times = 1, after = false } = {},
    ) {
      const fault = { match, times, after, reply: { status, headers, json: { message } } };
      faults.push(fault);
      return fault;
    },

    /**
     * Adds a route, ahead of those that exist. In `path`, `:repo` stands for `/repos/OWNER/NAME`,
     * and `:x` for a segment. The handler gets the request with `params`, `repository` and `login`,
     * and returns {status?, json?, headers?}. An `open` route checks its own token.
     */
    route(method, path, handler, { open = false } = {}) {
      const source = path
        .replace(/:(?!repo\b)(\w+)/g, "(?<$1>[^/]+)")
        .replace(":repo", "/(?<repo>repos/[^/]+/[^/]+|repositories/\\d+)");
      routes.unshift({ method, pattern: new RegExp(`^${source}$`), handler, open });
    },
  };

  async function answer(request) {
    const route = routes.find(
      ({ method, pattern }) => method === request.method && pattern.test(request.path),
    );
    if (!route) return NOT_FOUND;
    const login = github.tokens.get(request.token);
    if (!login && !route.open) return { status: 401, json: { message: "Bad credentials" } };
    const params = { ...route.pattern.exec(request.path).groups };
    const name = params.repo?.replace(/^\w+\//, "").toLowerCase();
    const repository = github.repositories.find((one) =>
      [nameOf(one).toLowerCase(), String(one.id)].includes(name),
    );
    if (name && !repository) {
      const moved = github.repositories.find(({ formerNames }) => formerNames.includes(name));
      if (!moved) return NOT_FOUND;
      const path = request.path.replace(params.repo, `repositories/${moved.id}`);
      const location = `${github.url}${path}?${new URLSearchParams(request.query)}`;
      return { status: request.method === "GET" ? 301 : 307, headers: { location }, json: {} };
    }
    return (await route.handler({ ...request, params, repository, login })) ?? NOT_FOUND;
  }

  github.url = await serveOnLoopback(async (incoming, response) => {
    const url = new URL(incoming.url, github.url);
    const sent = await text(incoming).catch(() => undefined);
    if (sent === undefined) return;
    logRequest(incoming, sent);
    const request = {
      method: incoming.method,
      path: decodeURIComponent(url.pathname),
      query: Object.fromEntries(url.searchParams),
      body: sent ? JSON.parse(sent) : undefined,
      token: incoming.headers.authorization?.split(" ")[1],
      headers: incoming.headers,
    };
    github.requests.push(request);
    const matches = ({ match }) =>
      typeof match === "function"
        ? match(request)
        : match.test(`${request.method} ${request.path}`);
    const fault = faults.find((one) => one.times > 0 && matches(one));
    if (fault) fault.times--;
    const real = !fault || fault.after ? await answer(request) : undefined;
    const { status = 200, json, headers } = fault?.reply ?? real;
    if (github.latencyMs > 0) await sleep(github.latencyMs);
    if (status === 0) return response.destroy();
    const limit = { "x-ratelimit-remaining": --github.remaining };
    response.writeHead(status, { "content-type": "application/json", ...limit, ...headers });
    response.end(JSON.stringify(json));
  });

  addPullRequestRoutes(github);
  addHistoryRoutes(github, paged);
  return github;
}

/** Writing or editing a comment also counts as an update of its pull request. */
function touch(pull, comment) {
  pull.updatedAt = new Date().toISOString();
  comment.created_at ??= pull.updatedAt;
  return Object.assign(comment, { updated_at: pull.updatedAt });
}

export const nameOf = ({ owner, name }) => `${owner.login}/${name}`;
export const urlOf = (pull) =>
  `https://github.com/${nameOf(pull.repository)}/pull/${pull.number}`.toLowerCase();

export function repositoryJson(repository) {
  const { id, name, owner } = repository;
  return {
    id,
    name,
    owner,
    full_name: nameOf(repository),
    private: repository.private,
    default_branch: repository.defaultBranch,
  };
}

export function pullJson(pull) {
  const { id, number, title, body, state, draft } = pull;
  const repo = repositoryJson(pull.repository);
  const fork = { id: 1, full_name: `${pull.author}/${repo.name}` };
  return {
    id,
    number,
    title,
    body,
    state,
    draft,
    user: account(pull.author),
    html_url: urlOf(pull),
    comments: pull.comments.length,
    merged_at: pull.mergedAt,
    // Before a merge GitHub gives a test commit here, which is on no branch.
    merge_commit_sha: pull.mergeSha ?? pull.sha.replace(/^../, "0e"),
    created_at: pull.createdAt,
    closed_at: state === "closed" ? (pull.mergedAt ?? pull.updatedAt) : null,
    updated_at: pull.updatedAt,
    head: { ref: pull.branch, sha: pull.sha, repo: pull.fork ? fork : repo },
    base: { ref: pull.base, repo },
  };
}

/** One page of a list, with GitHub's `Link` header. */
export function paged({ query, path }, items, toJson = (item) => item, [usual, most] = [30, 100]) {
  const [size, page] = [Math.min(Number(query.per_page ?? usual), most), Number(query.page ?? 1)];
  const next = `<${path}?${new URLSearchParams({ ...query, page: page + 1 })}>; rel="next"`;
  return {
    json: items.slice((page - 1) * size, page * size).map((item) => toJson(item)),
    headers: page * size < items.length ? { link: next } : {},
  };
}

function addPullRequestRoutes(github) {
  const onPull = (handler) => (request) => {
    const pull = request.repository.pulls.find(
      ({ number }) => number === Number(request.params.number),
    );
    return pull && handler(pull, request);
  };
  const onComment = (handler) => (request) => {
    const isIt = ({ id }) => id === Number(request.params.id);
    const pull = request.repository.pulls.find(({ comments }) => comments.some(isIt));
    return pull && handler(pull, pull.comments.find(isIt), request);
  };
  const { route } = github;

  route("GET", "/user", ({ login }) =>
    login.endsWith("[bot]") ? REFUSED : { json: account(login) },
  );
  route("POST", "/graphql", ({ login }) => ({ json: { data: { viewer: { login } } } }));
  route("GET", ":repo", ({ repository }) => ({ json: repositoryJson(repository) }));
  route("GET", ":repo/collaborators/:login/permission", ({ repository, params }) => {
    const permission = repository.permissions[params.login] ?? "read";
    return permission === "missing" ? NOT_FOUND : { json: { permission } };
  });
  route("GET", ":repo/pulls", (request) => {
    const { state = "open", head, base = "", sort, direction = "desc" } = request.query;
    const key = (pull) => (sort === "updated" ? Date.parse(pull.updatedAt) : pull.number);
    const pulls = request.repository.pulls
      .filter((pull) => state === "all" || pull.state === state)
      .filter((pull) => [pull.base, ""].includes(base))
      .filter(
        (pull) =>
          !head ||
          head === `${pull.fork ? pull.author : request.repository.owner.login}:${pull.branch}`,
      )
      .sort((a, b) => (key(a) - key(b)) * (direction === "asc" ? 1 : -1));
    return paged(request, pulls, pullJson);
  });
  route(
    "GET",
    ":repo/pulls/:number",
    onPull((pull) => ({ json: pullJson(pull) })),
  );
  route("GET", ":repo/issues/comments", (request) => {
    const { since, sort, direction } = request.query;
    const isRecent = (time) => !(Date.parse(time) < Date.parse(since));
    const key = (comment) => (sort === "updated" ? Date.parse(comment.updated_at) : comment.id);
    const comments = request.repository.pulls
      .filter((pull) => isRecent(pull.updatedAt))
      .flatMap((pull) =>
        pull.comments.map((comment) => ({
          ...comment,
          html_url: `${urlOf(pull)}#issuecomment-${comment.id}`,
          issue_url: `${github.url}/repos/${nameOf(pull.repository)}/issues/${pull.number}`,
        })),
      )
      .filter((comment) => isRecent(comment.updated_at))
      .sort((a, b) => (key(a) - key(b)) * (sort && direction === "desc" ? -1 : 1));
    return paged(request, comments);
  });
  route(
    "GET",
    ":repo/issues/:number/comments",
    onPull((pull, request) => paged(request, pull.comments)),
  );
  route(
    "POST",
    ":repo/issues/:number/comments",
    onPull((pull, { login, body }) =>
      body.body.length > 65_536
        ? { status: 422, json: { message: "Body is too long" } }
        : { status: 201, json: github.addComment(pull, login, body.body) },
    ),
  );
  route(
    "PATCH",
    ":repo/issues/comments/:id",
    onComment((pull, comment, { body }) => ({
      json: touch(pull, Object.assign(comment, { body: body.body })),
    })),
  );
  route(
    "DELETE",
    ":repo/issues/comments/:id",
    onComment((pull, comment) => {
      pull.comments.splice(pull.comments.indexOf(comment), 1);
      return { status: 204 };
    }),
  );
}
