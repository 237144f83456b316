import * as z from "zod";
import { InputError, unlessMissing } from "../../core/contract/errors.js";
import { MOST_COMMITS } from "../../core/contract/operations/fixes.js";
import type { PullRequestRef, Repository } from "../../core/contract/pull-request-url.js";
import {
  PAGE_SIZE,
  type PullRequest,
  type PullRequests,
} from "../../core/linking/pull-requests.js";
import { isLoopback } from "../../runtime/settings/values.js";
import type { GitHubApi } from "./api.js";
import { gitHubHistories } from "./histories.js";
import { identity } from "./identity.js";
import { commentReply, commitReply, pullReply } from "./replies.js";

const READ = "pull-requests: read";
const WRITE = "pull-requests: write";
const PULLS = "/repos/{owner}/{repo}/pulls";
const COMMENTS = "/repos/{owner}/{repo}/issues/{number}/comments";
const COMMENT = "/repos/{owner}/{repo}/issues/comments/{id}";

const LATEST_FIRST = { sort: "updated", direction: "desc" };

const inRepository = ({ owner, repo }: Repository, more: object) => ({ owner, repo, ...more });
const onPull = (ref: PullRequestRef, more = {}) =>
  inRepository(ref, { number: ref.number, ...more });

/** The reply for a pull request that is about to be asked for. */
function pullReadNow() {
  const readAt = new Date().toISOString();
  return pullReply.transform((pull): PullRequest => ({ ...pull, readAt }));
}

/** A link names a github.com URL, so another host's pull request would link a stranger's. */
export function requireGitHubCom(apiUrl: string): void {
  const { hostname } = new URL(apiUrl);
  if (hostname === "api.github.com" || isLoopback(hostname)) return;
  throw new InputError(
    `OpenTester takes only GitHub.com pull requests, and github-api-url is on ${hostname}. Use this in a GitHub.com repository.`,
  );
}

interface Options {
  apiUrl: string;
  /** The login that we comment as, if it is known. */
  self?: string;
}

/** Make one for each run or job: it remembers permissions. */
export function gitHubPullRequests(api: GitHubApi, { apiUrl, self }: Options): PullRequests {
  requireGitHubCom(apiUrl);
  const account = identity(api, self);
  const permissions = new Map<string, Promise<boolean>>();

  const list = (repository: Repository, query: object) =>
    api.items({
      to: "list the pull requests",
      needs: READ,
      route: `GET ${PULLS}`,
      parameters: inRepository(repository, query),
      reply: pullReadNow(),
    });

  async function readPermission(repository: Repository, username: string) {
    const found = await api
      .request({
        to: "read a person's permission",
        needs: "metadata: read",
        route: "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
        parameters: inRepository(repository, { username }),
        reply: z.object({ permission: z.string() }),
      })
      .catch(unlessMissing);
    return found !== undefined && ["admin", "maintain", "write"].includes(found.permission);
  }

  return {
    history: gitHubHistories(api),
    remainingRequests: api.remaining,
    isSelf: (author) => account.isSelf(author),

    get: (ref) =>
      api.request({
        to: "read the pull request",
        needs: READ,
        route: `GET ${PULLS}/{number}`,
        parameters: onPull(ref),
        reply: pullReadNow(),
      }),

    listOpen: (repository) =>
      collect(list(repository, { state: "open", sort: "created", direction: "asc" })),

    async listChanged(repository, since, state = "all") {
      const changed: PullRequest[] = [];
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
          per_page: PAGE_SIZE,
        }),
        reply: z.array(pullReadNow()),
      });
    },

    async commits(ref) {
      const call = { to: "list the commits", needs: READ, route: `GET ${PULLS}/{number}/commits` };
      const all = await collect(
        api.items({ ...call, parameters: onPull(ref), reply: commitReply }),
      );
      return all.length < MOST_COMMITS ? all.filter(({ parents }) => parents.length < 2) : [];
    },

    canWrite(repository, login) {
      const key = `${repository.owner}/${repository.repo}/${login}`;
      const answer = permissions.get(key) ?? readPermission(repository, login);
      permissions.set(key, answer);
      // A failure must not be the answer for the rest of a sweep.
      answer.catch(() => permissions.delete(key));
      return answer;
    },

    async comments(ref) {
      const call = { to: "list the comments", needs: READ, route: `GET ${COMMENTS}` };
      const comments = await collect(
        api.items({ ...call, parameters: onPull(ref), reply: commentReply }),
      );
      // A page can repeat an item, and a comment of ours seen twice would be deleted as its own twin.
      return [...new Map(comments.map((comment) => [comment.id, comment])).values()].sort(
        (a, b) => a.id - b.id,
      );
    },

    async commentsSince(repository, since) {
      const comments = api.items({
        to: "list the recent comments",
        needs: READ,
        route: "GET /repos/{owner}/{repo}/issues/comments",
        parameters: inRepository(repository, { since: since.toISOString() }),
        reply: z.object({ html_url: z.string(), body: z.string().nullish() }),
      });
      return (await collect(comments)).flatMap(({ html_url: url, body }) => {
        // Only its address tells a pull request's comment from an issue's.
        const number = /\/pull\/(\d+)#[^/]*$/.exec(url)?.[1];
        return number && body ? { number: Number(number), body } : [];
      });
    },

    async createComment(ref, body, find) {
      const call = { to: "comment", needs: WRITE, route: `POST ${COMMENTS}` };
      const created = await api.create(
        { ...call, parameters: onPull(ref, { body }), reply: commentReply },
        find,
      );
      account.learn(created.author);
    },

    async updateComment(repository, id, body) {
      const call = { to: "edit our comment", needs: WRITE, route: `PATCH ${COMMENT}` };
      await api.request({
        ...call,
        parameters: inRepository(repository, { id, body }),
        reply: z.unknown(),
      });
    },

    async deleteComment(repository, id) {
      const call = { to: "remove our comment", needs: WRITE, route: `DELETE ${COMMENT}` };
      await api.request({
        ...call,
        parameters: inRepository(repository, { id }),
        reply: z.unknown(),
      });
    },
  };
}

async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
