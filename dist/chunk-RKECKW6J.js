import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  signLines
} from "./chunk-RVMIEXGS.js";
import {
  MOST_COMMITS
} from "./chunk-N5GGTIEC.js";
import {
  isLoopback
} from "./chunk-PIV2G2II.js";
import {
  iso_exports
} from "./chunk-XUI7LM5X.js";
import {
  array,
  boolean,
  literal,
  number,
  object,
  string,
  union,
  unknown
} from "./chunk-PEGJRCJP.js";
import {
  InputError,
  hasCode,
  unlessMissing
} from "./chunk-WOOIL2WA.js";

// src/core/linking/pull-requests.ts
var PAGE_SIZE = 100;
var CALLS_AT_ONCE = 8;

// src/adapters/github/replies.ts
var account = object({ login: string(), type: string().optional() }).nullish().transform((user) => ({ login: user?.login ?? "ghost", isBot: user?.type === "Bot" }));
var commentReply = object({ id: number(), body: string().nullish(), user: account }).transform(({ id, body, user }) => ({ id, body: body ?? "", author: user }));
var time = iso_exports.datetime({ offset: true }).transform((value) => new Date(value).toISOString());
var signed = object({ date: time }).transform(({ date }) => date).catch((/* @__PURE__ */ new Date(0)).toISOString());
var commitReply = object({
  sha: string(),
  commit: object({ message: string(), author: signed, committer: signed }),
  parents: array(object({ sha: string() }))
}).transform(({ sha, commit, parents }) => ({
  sha,
  parents: parents.map((parent) => parent.sha),
  at: commit.committer,
  authoredAt: commit.author,
  message: signLines(commit.message)
}));
var pullReply = object({
  id: number(),
  number: number(),
  title: string(),
  body: string().nullish(),
  state: string(),
  draft: boolean().nullish(),
  merged_at: time.nullish(),
  merge_commit_sha: string().nullish(),
  updated_at: time,
  user: account,
  // A deleted fork is null.
  head: object({
    ref: string(),
    sha: string(),
    repo: object({ id: number() }).nullish()
  }),
  base: object({
    ref: string(),
    repo: object({
      id: number(),
      name: string(),
      private: boolean(),
      default_branch: string(),
      owner: object({ id: number(), login: string() })
    })
  })
}).transform(({ base, head, ...pull }) => ({
  owner: base.repo.owner.login,
  repo: base.repo.name,
  number: pull.number,
  id: pull.id,
  repositoryId: base.repo.id,
  ownerId: base.repo.owner.id,
  title: pull.title,
  body: pull.body ?? null,
  state: pull.merged_at ? "merged" : pull.state === "open" ? "open" : "closed",
  isDraft: pull.draft ?? false,
  isPrivate: base.repo.private,
  isFromFork: head.repo?.id !== base.repo.id,
  author: pull.user,
  baseBranch: base.ref,
  defaultBranch: base.repo.default_branch,
  headBranch: head.ref,
  headSha: head.sha,
  updatedAt: pull.updated_at,
  // Before the merge, merge_commit_sha is a test commit that is on no branch.
  merge: pull.merged_at ? { commit: pull.merge_commit_sha ?? head.sha, at: pull.merged_at } : void 0
}));

// src/adapters/github/histories.ts
var REPOSITORY = "GET /repos/{owner}/{repo}";
var releaseReply = object({
  tag_name: string(),
  draft: boolean(),
  prerelease: boolean(),
  published_at: time.nullable()
}).transform((release) => ({
  tag: release.tag_name,
  publishedAt: release.draft ? null : release.published_at,
  isPrerelease: release.prerelease
}));
var filesReply = array(
  object({ filename: string(), patch: string().optional() }).transform(({ filename, patch }) => ({ path: filename, patch }))
);
var gitObject = object({ sha: string(), type: string() });
function unlessUnknown(error) {
  if (hasCode(error, "not_found", "invalid_input", "conflict")) return void 0;
  throw error;
}
function gitHubHistories(api) {
  const read = ({ owner, repo }, call, parameters = {}) => api.request({ ...call, needs: "contents: read", parameters: { owner, repo, ...parameters } });
  return {
    repository: ({ owner, repo }) => api.request({
      to: "read the repository",
      needs: "metadata: read",
      route: REPOSITORY,
      parameters: { owner, repo },
      reply: object({
        id: number(),
        name: string(),
        private: boolean(),
        default_branch: string(),
        owner: object({ login: string() })
      }).transform((found) => ({
        owner: found.owner.login,
        repo: found.name,
        repositoryId: found.id,
        isPrivate: found.private,
        defaultBranch: found.default_branch
      }))
    }),
    async refs(repository, kind) {
      const route = `${REPOSITORY}/git/matching-refs/{ref}`;
      const reply = array(object({ ref: string(), object: gitObject }));
      const refs = await read(repository, { to: `list the ${kind}`, route, reply }, { ref: kind }).catch((error) => {
        if (hasCode(error, "conflict")) return [];
        throw error;
      });
      const prefix = `refs/${kind}/`;
      return new Map(refs.map(({ ref, object: object2 }) => [ref.slice(prefix.length), object2]));
    },
    commitOfTag(repository, sha) {
      const reply = object({ object: gitObject }).transform(({ object: object2 }) => object2.sha);
      const call = { to: "read a tag", route: `${REPOSITORY}/git/tags/{sha}`, reply };
      return read(repository, call, { sha }).catch(unlessUnknown);
    },
    releases(repository, page) {
      const reply = array(releaseReply);
      const call = { to: "list the releases", route: `${REPOSITORY}/releases`, reply };
      return read(repository, call, { per_page: PAGE_SIZE, page });
    },
    release(repository, tag) {
      const route = `${REPOSITORY}/releases/tags/{tag}`;
      const call = { to: "read the release", route, reply: releaseReply };
      return read(repository, call, { tag }).catch(unlessMissing);
    },
    commit(repository, ref) {
      const call = {
        to: "read a commit",
        route: `${REPOSITORY}/commits/{ref}`,
        reply: commitReply
      };
      return read(repository, call, { ref, per_page: 1 }).catch(unlessUnknown);
    },
    log(repository, sha, page) {
      const reply = array(commitReply);
      const call = { to: "list the commits", route: `${REPOSITORY}/commits`, reply };
      return read(repository, call, { sha, per_page: PAGE_SIZE, page }).catch(unlessUnknown);
    },
    commitFiles(repository, ref) {
      const reply = object({ files: filesReply.default([]) }).transform(({ files }) => files);
      const call = { to: "read a diff", route: `${REPOSITORY}/commits/{ref}`, reply };
      return read(repository, call, { ref, per_page: PAGE_SIZE }).catch(unlessMissing);
    },
    pullFiles(ref) {
      const route = `${REPOSITORY}/pulls/{number}/files`;
      const call = { to: "read a pull request's diff", route, reply: filesReply };
      return read(ref, call, { number: ref.number, per_page: PAGE_SIZE }).catch(unlessMissing);
    }
  };
}

// src/runtime/retry/remembered.ts
function remembered(task) {
  let result;
  return () => result ??= task().catch((error) => {
    result = void 0;
    throw error;
  });
}

// src/adapters/github/identity.ts
var JOB_TOKEN_LOGIN = "github-actions[bot]";
var purpose = { to: "say whose token this is", needs: "metadata: read" };
var account2 = object({ login: string() });
var viewerReply = union([
  object({ data: object({ viewer: account2 }) }).transform(({ data }) => data.viewer),
  object({ errors: array(object({ type: literal("FORBIDDEN") })) }).transform(() => void 0)
]);
function unlessRefused(error) {
  if (hasCode(error, "forbidden", "not_found")) return void 0;
  throw error;
}
function identity(api, known) {
  let self = known;
  const askUser = remembered(async () => {
    const user = await api.request({ ...purpose, route: "GET /user", reply: account2 }).catch(unlessRefused);
    return user?.login;
  });
  const askGitHubApp = remembered(async () => {
    const parameters = { query: "{ viewer { login } }" };
    const viewer = await api.request({ ...purpose, route: "POST /graphql", parameters, reply: viewerReply }).catch(unlessRefused);
    return viewer?.login.replace(/(\[bot\])?$/, "[bot]");
  });
  return {
    learn({ login }) {
      self = login;
    },
    async isSelf({ login, isBot }) {
      const is = (name) => name?.toLowerCase() === login.toLowerCase();
      const user = self ?? await askUser();
      if (user) return is(user);
      return isBot && (is(JOB_TOKEN_LOGIN) || is(await askGitHubApp()));
    }
  };
}

// src/adapters/github/pull-requests.ts
var READ = "pull-requests: read";
var WRITE = "pull-requests: write";
var PULLS = "/repos/{owner}/{repo}/pulls";
var COMMENTS = "/repos/{owner}/{repo}/issues/{number}/comments";
var COMMENT = "/repos/{owner}/{repo}/issues/comments/{id}";
var LATEST_FIRST = { sort: "updated", direction: "desc" };
var inRepository = ({ owner, repo }, more) => ({ owner, repo, ...more });
var onPull = (ref, more = {}) => inRepository(ref, { number: ref.number, ...more });
function pullReadNow() {
  const readAt = (/* @__PURE__ */ new Date()).toISOString();
  return pullReply.transform((pull) => ({ ...pull, readAt }));
}
function requireGitHubCom(apiUrl) {
  const { hostname } = new URL(apiUrl);
  if (hostname === "api.github.com" || isLoopback(hostname)) return;
  throw new InputError(
    `OpenTester takes only GitHub.com pull requests, and github-api-url is on ${hostname}. Use this in a GitHub.com repository.`
  );
}
function gitHubPullRequests(api, { apiUrl, self }) {
  requireGitHubCom(apiUrl);
  const account3 = identity(api, self);
  const permissions = /* @__PURE__ */ new Map();
  const list = (repository, query) => api.items({
    to: "list the pull requests",
    needs: READ,
    route: `GET ${PULLS}`,
    parameters: inRepository(repository, query),
    reply: pullReadNow()
  });
  async function readPermission(repository, username) {
    const found = await api.request({
      to: "read a person's permission",
      needs: "metadata: read",
      route: "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
      parameters: inRepository(repository, { username }),
      reply: object({ permission: string() })
    }).catch(unlessMissing);
    return found !== void 0 && ["admin", "maintain", "write"].includes(found.permission);
  }
  return {
    history: gitHubHistories(api),
    remainingRequests: api.remaining,
    isSelf: (author) => account3.isSelf(author),
    get: (ref) => api.request({
      to: "read the pull request",
      needs: READ,
      route: `GET ${PULLS}/{number}`,
      parameters: onPull(ref),
      reply: pullReadNow()
    }),
    listOpen: (repository) => collect(list(repository, { state: "open", sort: "created", direction: "asc" })),
    async listChanged(repository, since, state = "all") {
      const changed = [];
      for await (const pull of list(repository, { state, ...LATEST_FIRST })) {
        if (new Date(pull.updatedAt) < since) break;
        changed.push(pull);
      }
      return changed;
    },
    listLatest(repository, branch) {
      const head = branch && `${repository.owner}:${branch}`;
      return api.request({
        to: "list the pull requests",
        needs: READ,
        route: `GET ${PULLS}`,
        parameters: inRepository(repository, {
          state: "all",
          head,
          ...LATEST_FIRST,
          per_page: PAGE_SIZE
        }),
        reply: array(pullReadNow())
      });
    },
    async commits(ref) {
      const call = { to: "list the commits", needs: READ, route: `GET ${PULLS}/{number}/commits` };
      const all = await collect(
        api.items({ ...call, parameters: onPull(ref), reply: commitReply })
      );
      return all.length < MOST_COMMITS ? all.filter(({ parents }) => parents.length < 2) : [];
    },
    canWrite(repository, login) {
      const key = `${repository.owner}/${repository.repo}/${login}`;
      const answer = permissions.get(key) ?? readPermission(repository, login);
      permissions.set(key, answer);
      answer.catch(() => permissions.delete(key));
      return answer;
    },
    async comments(ref) {
      const call = { to: "list the comments", needs: READ, route: `GET ${COMMENTS}` };
      const comments = await collect(
        api.items({ ...call, parameters: onPull(ref), reply: commentReply })
      );
      return [...new Map(comments.map((comment) => [comment.id, comment])).values()].sort(
        (a, b) => a.id - b.id
      );
    },
    async commentsSince(repository, since) {
      const comments = api.items({
        to: "list the recent comments",
        needs: READ,
        route: "GET /repos/{owner}/{repo}/issues/comments",
        parameters: inRepository(repository, { since: since.toISOString() }),
        reply: object({ html_url: string(), body: string().nullish() })
      });
      return (await collect(comments)).flatMap(({ html_url: url, body }) => {
        const number2 = /\/pull\/(\d+)#[^/]*$/.exec(url)?.[1];
        return number2 && body ? { number: Number(number2), body } : [];
      });
    },
    async createComment(ref, body, find) {
      const call = { to: "comment", needs: WRITE, route: `POST ${COMMENTS}` };
      const created = await api.create(
        { ...call, parameters: onPull(ref, { body }), reply: commentReply },
        find
      );
      account3.learn(created.author);
    },
    async updateComment(repository, id, body) {
      const call = { to: "edit our comment", needs: WRITE, route: `PATCH ${COMMENT}` };
      await api.request({
        ...call,
        parameters: inRepository(repository, { id, body }),
        reply: unknown()
      });
    },
    async deleteComment(repository, id) {
      const call = { to: "remove our comment", needs: WRITE, route: `DELETE ${COMMENT}` };
      await api.request({
        ...call,
        parameters: inRepository(repository, { id }),
        reply: unknown()
      });
    }
  };
}
async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export {
  PAGE_SIZE,
  CALLS_AT_ONCE,
  remembered,
  requireGitHubCom,
  gitHubPullRequests
};
