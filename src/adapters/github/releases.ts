import * as z from "zod";
import { hasCode, unlessMissing } from "../../core/contract/errors.js";
import {
  type Release,
  type Releases,
  RELEASES_LISTED,
} from "../../core/linking/releases/context.js";
import type { GitHubApi } from "./api.js";

const NEEDS = "contents: read";
const REPOSITORY = "GET /repos/{owner}/{repo}";

/** In the tracker's form, so that times compare as text. */
const time = z.iso.datetime({ offset: true }).transform((value) => new Date(value).toISOString());

const releaseReply = z
  .object({
    tag_name: z.string(),
    draft: z.boolean(),
    created_at: time,
    published_at: time.nullable(),
  })
  .transform((release): Release => ({
    tag: release.tag_name,
    publishedAt: release.draft ? null : release.published_at,
    committedAt: release.created_at,
  }));

const commitReply = z
  .object({
    sha: z.string(),
    commit: z.object({ committer: z.object({ date: time.optional() }).nullable() }),
  })
  .transform(({ sha, commit }) => ({
    sha,
    at: commit.committer?.date ?? new Date().toISOString(),
  }));

export function gitHubReleases(api: GitHubApi): Releases {
  return {
    repository: ({ owner, repo }) =>
      api.request({
        ...{ to: "read the repository", needs: "metadata: read", route: REPOSITORY },
        parameters: { owner, repo },
        reply: z
          .object({
            id: z.number(),
            name: z.string(),
            private: z.boolean(),
            owner: z.object({ login: z.string() }),
          })
          .transform((found) => ({
            ...{ owner: found.owner.login, repo: found.name },
            ...{ repositoryId: found.id, isPrivate: found.private },
          })),
      }),

    async list({ owner, repo }, since) {
      const releases: Release[] = [];
      const call = { to: "list the releases", needs: NEEDS, route: `${REPOSITORY}/releases` };
      for await (const one of api.items({
        ...call,
        parameters: { owner, repo },
        reply: releaseReply,
      })) {
        const endsPage = releases.push(one) % RELEASES_LISTED === 0;
        if (endsPage && (!since || one.committedAt < since)) break;
      }
      return releases;
    },

    get: ({ owner, repo }, tag) =>
      api
        .request({
          ...{ to: "read the release", needs: NEEDS, route: `${REPOSITORY}/releases/tags/{tag}` },
          parameters: { owner, repo, tag },
          reply: releaseReply,
        })
        .catch(unlessMissing),

    commitOf: ({ owner, repo }, tag) =>
      api
        .request({
          ...{ to: "read the tag", needs: NEEDS, route: `${REPOSITORY}/commits/{ref}` },
          // A branch may have the same name. The page is that of the commit's files.
          parameters: { owner, repo, ref: `tags/${tag}`, per_page: 1 },
          reply: commitReply,
        })
        .catch((error: unknown) => {
          // GitHub answers 422 for a name that it does not know.
          if (hasCode(error, "invalid_input", "not_found")) return undefined;
          throw error;
        }),

    newCommits: ({ owner, repo }, base, head) =>
      api.request({
        ...{ to: "compare two tags", needs: NEEDS, route: `${REPOSITORY}/compare/{basehead}` },
        parameters: { owner, repo, basehead: `${base}...${head}`, per_page: 100, page: 1 },
        reply: z
          .object({ total_commits: z.number(), commits: z.array(commitReply) })
          .transform(({ total_commits: total, commits }) => ({
            commits,
            isWhole: commits.length >= total,
          })),
      }),
  };
}
