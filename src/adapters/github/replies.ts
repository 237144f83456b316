import * as z from "zod";
import type { Commit } from "../../core/fixes/facts.js";
import { signLines } from "../../core/fixes/signs.js";
import type { Account, Comment, PullRequest } from "../../core/linking/pull-requests.js";

/** A deleted account is null. */
const account = z
  .object({ login: z.string(), type: z.string().optional() })
  .nullish()
  .transform((user): Account => ({ login: user?.login ?? "ghost", isBot: user?.type === "Bot" }));

export const commentReply = z
  .object({ id: z.number(), body: z.string().nullish(), user: account })
  .transform(({ id, body, user }): Comment => ({ id, body: body ?? "", author: user }));

/** In the tracker's form, so that times compare as text. */
export const time = z.iso
  .datetime({ offset: true })
  .transform((value) => new Date(value).toISOString());

/** Git takes any date, and one that we cannot read counts as long ago. */
const signed = z
  .object({ date: time })
  .transform(({ date }) => date)
  .catch(new Date(0).toISOString());

export const commitReply = z
  .object({
    sha: z.string(),
    commit: z.object({ message: z.string(), author: signed, committer: signed }),
    parents: z.array(z.object({ sha: z.string() })),
  })
  .transform(({ sha, commit, parents }): Commit => ({
    sha,
    parents: parents.map((parent) => parent.sha),
    at: commit.committer,
    authoredAt: commit.author,
    message: signLines(commit.message),
  }));

export const pullReply = z
  .object({
    id: z.number(),
    number: z.number(),
    title: z.string(),
    body: z.string().nullish(),
    state: z.string(),
    draft: z.boolean().nullish(),
    merged_at: time.nullish(),
    merge_commit_sha: z.string().nullish(),
    updated_at: time,
    user: account,
    // A deleted fork is null.
    head: z.object({
      ref: z.string(),
      sha: z.string(),
      repo: z.object({ id: z.number() }).nullish(),
    }),
    base: z.object({
      ref: z.string(),
      repo: z.object({
        id: z.number(),
        name: z.string(),
        private: z.boolean(),
        default_branch: z.string(),
        owner: z.object({ id: z.number(), login: z.string() }),
      }),
    }),
  })
  .transform(({ base, head, ...pull }): Omit<PullRequest, "readAt"> => ({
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
    merge: pull.merged_at
      ? { commit: pull.merge_commit_sha ?? head.sha, at: pull.merged_at }
      : undefined,
  }));
