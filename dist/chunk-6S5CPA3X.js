import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  InputError,
  array,
  boolean,
  hasCode,
  isLoopback,
  literal,
  number,
  object,
  remembered,
  string,
  union,
  unknown,
  unlessMissing
} from "./chunk-XC4ZPBWL.js";

// src/linking/pull-requests.ts
var isMerged = (pull) => pull.merge !== void 0;

// src/github/identity.ts
var JOB_TOKEN_LOGIN = "github-actions[bot]";
var purpose = { to: "say whose token this is", needs: "metadata: read" };
var account = object({ login: string() });
var viewerReply = union([
  object({ data: object({ viewer: account }) }).transform(({ data }) => data.viewer),
  object({ errors: array(object({ type: literal("FORBIDDEN") })) }).transform(() => void 0)
]);
function unlessRefused(error) {
  if (hasCode(error, "forbidden", "not_found")) return void 0;
  throw error;
}
function identity(api, known) {
  let self = known;
  const askUser = remembered(async () => {
    const user = await api.request({ ...purpose, route: "GET /user", reply: account }).catch(unlessRefused);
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

// src/github/replies.ts
var account2 = object({ login: string(), type: string().optional() }).nullish().transform((user) => ({ login: user?.login ?? "ghost", isBot: user?.type === "Bot" }));
var commentReply = object({ id: number(), body: string().nullish(), user: account2 }).transform(({ id, body, user }) => ({ id, body: body ?? "", author: user }));
var commitReply = object({
  sha: string(),
  commit: object({ message: string() }),
  parents: array(object({ sha: string() }))
}).transform(({ sha, commit, parents }) => ({
  sha,
  message: commit.message,
  isMerge: parents.length > 1
}));
var pullReply = object({
  id: number(),
  number: number(),
  title: string(),
  body: string().nullish(),
  state: string(),
  draft: boolean().nullish(),
  merged_at: string().nullish(),
  merge_commit_sha: string().nullish(),
  updated_at: string(),
  user: account2,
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

// src/github/pull-requests.ts
var READ = "pull-requests: read";
var WRITE = "pull-requests: write";
var PULLS = "/repos/{owner}/{repo}/pulls";
var COMMENTS = "/repos/{owner}/{repo}/issues/{number}/comments";
var COMMENT = "/repos/{owner}/{repo}/issues/comments/{id}";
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
  async function firstMerged(route, repository, query) {
    const pulls = await api.request({
      ...{ to: "list the pull requests", needs: READ, route },
      parameters: inRepository(repository, { ...query, per_page: 100 }),
      reply: array(pullReadNow())
    });
    return pulls.filter(isMerged);
  }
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
    async listMerged(repository, since) {
      const merged = [];
      for await (const pull of list(repository, {
        state: "closed",
        sort: "updated",
        direction: "desc"
      })) {
        if (new Date(pull.updatedAt) < since) break;
        if (pull.merge && new Date(pull.merge.at) >= since) merged.push(pull);
      }
      return merged;
    },
    listMergedOn: (repository, branch) => firstMerged(`GET ${PULLS}`, repository, {
      ..."head" in branch ? { head: `${repository.owner}:${branch.head}` } : branch,
      ...{ state: "closed", sort: "updated", direction: "desc" }
    }),
    listMergedWith: (repository, sha) => firstMerged("GET /repos/{owner}/{repo}/commits/{sha}/pulls", repository, { sha }).catch(
      // GitHub answers 422 for a hash that it does not know.
      (error) => {
        if (hasCode(error, "invalid_input", "not_found")) return [];
        throw error;
      }
    ),
    commits(ref) {
      const call = { to: "list the commits", needs: READ, route: `GET ${PULLS}/{number}/commits` };
      return collect(api.items({ ...call, parameters: onPull(ref), reply: commitReply }));
    },
    async contains(repository, ref, sha) {
      const { status } = await api.request({
        to: "compare two commits",
        needs: "contents: read",
        route: "GET /repos/{owner}/{repo}/compare/{basehead}",
        // Only the first page carries the diff, which can be large.
        parameters: inRepository(repository, { basehead: `${sha}...${ref}`, per_page: 1, page: 2 }),
        reply: object({ status: string() })
      });
      return status === "ahead" || status === "identical";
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
  isMerged,
  requireGitHubCom,
  gitHubPullRequests
};
