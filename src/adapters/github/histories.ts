import * as z from "zod";
import { hasCode, unlessMissing } from "../../core/contract/errors.js";
import type { Repository } from "../../core/contract/pull-request-url.js";
import type { ChangedFile } from "../../core/fixes/signs.js";
import { type Histories, PAGE_SIZE, type Release } from "../../core/linking/pull-requests.js";
import type { GitHubApi } from "./api.js";
import { commitReply, time } from "./replies.js";

const REPOSITORY = "GET /repos/{owner}/{repo}";

const releaseReply = z
  .object({
    tag_name: z.string(),
    draft: z.boolean(),
    prerelease: z.boolean(),
    published_at: time.nullable(),
  })
  .transform((release): Release => ({
    tag: release.tag_name,
    publishedAt: release.draft ? null : release.published_at,
    isPrerelease: release.prerelease,
  }));

const filesReply = z.array(
  z
    .object({ filename: z.string(), patch: z.string().optional() })
    .transform(({ filename, patch }): ChangedFile => ({ path: filename, patch })),
);

const gitObject = z.object({ sha: z.string(), type: z.string() });

/** GitHub answers 422 for a name that it does not know, and 409 in an empty repository. */
function unlessUnknown(error: unknown): undefined {
  if (hasCode(error, "not_found", "invalid_input", "conflict")) return undefined;
  throw error;
}

export function gitHubHistories(api: GitHubApi): Histories {
  const read = <Reply>(
    { owner, repo }: Repository,
    call: { to: string; route: string; reply: z.ZodType<Reply> },
    parameters = {},
  ) =>
    api.request({ ...call, needs: "contents: read", parameters: { owner, repo, ...parameters } });

  return {
    repository: ({ owner, repo }) =>
      api.request({
        to: "read the repository",
        needs: "metadata: read",
        route: REPOSITORY,
        parameters: { owner, repo },
        reply: z
          .object({
            id: z.number(),
            name: z.string(),
            private: z.boolean(),
            default_branch: z.string(),
            owner: z.object({ login: z.string() }),
          })
          .transform((found) => ({
            owner: found.owner.login,
            repo: found.name,
            repositoryId: found.id,
            isPrivate: found.private,
            defaultBranch: found.default_branch,
          })),
      }),

    async refs(repository, kind) {
      const route = `${REPOSITORY}/git/matching-refs/{ref}`;
      const reply = z.array(z.object({ ref: z.string(), object: gitObject }));
      const refs = await read(repository, { to: `list the ${kind}`, route, reply }, { ref: kind })
        // Taking any other failure for an empty list would withdraw every build.
        .catch((error: unknown) => {
          if (hasCode(error, "conflict")) return [];
          throw error;
        });
      const prefix = `refs/${kind}/`;
      return new Map(refs.map(({ ref, object }) => [ref.slice(prefix.length), object]));
    },

    commitOfTag(repository, sha) {
      const reply = z.object({ object: gitObject }).transform(({ object }) => object.sha);
      const call = { to: "read a tag", route: `${REPOSITORY}/git/tags/{sha}`, reply };
      return read(repository, call, { sha }).catch(unlessUnknown);
    },

    releases(repository, page) {
      const reply = z.array(releaseReply);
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
        reply: commitReply,
      };
      // The page is that of the commit's files.
      return read(repository, call, { ref, per_page: 1 }).catch(unlessUnknown);
    },

    log(repository, sha, page) {
      const reply = z.array(commitReply);
      const call = { to: "list the commits", route: `${REPOSITORY}/commits`, reply };
      return read(repository, call, { sha, per_page: PAGE_SIZE, page }).catch(unlessUnknown);
    },

    commitFiles(repository, ref) {
      const reply = z.object({ files: filesReply.default([]) }).transform(({ files }) => files);
      const call = { to: "read a diff", route: `${REPOSITORY}/commits/{ref}`, reply };
      return read(repository, call, { ref, per_page: PAGE_SIZE }).catch(unlessMissing);
    },

    pullFiles(ref) {
      const route = `${REPOSITORY}/pulls/{number}/files`;
      const call = { to: "read a pull request's diff", route, reply: filesReply };
      return read(ref, call, { number: ref.number, per_page: PAGE_SIZE }).catch(unlessMissing);
    },
  };
}
