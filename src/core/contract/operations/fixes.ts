// What the linker tells our tracker of GitHub. `core/fixes/facts.ts` explains the fields.
import * as z from "zod";
import { text, uuid } from "../fields.js";
import { gitHubNumber, refName, repository, time, url } from "../inputs.js";
import { defineOperation } from "../operation.js";
import { FOLLOW_UP_KINDS, STAGES } from "../records.js";

/** GitHub lists no more of a pull request's commits. */
export const MOST_COMMITS = 250;
export const MOST_ITEMS = 1000;
const MOST_IDS = 100;

const ids = z.array(uuid()).max(MOST_IDS);
const numbers = z.array(gitHubNumber).max(MOST_IDS);
const sha = z.string().regex(/^(?:[\da-f]{40}|[\da-f]{64})$/, "must be a commit's full SHA");
const pullState = z.enum(["open", "closed", "merged"]);
const commits = z
  .array(z.object({ sha, parents: z.array(sha), at: time, authoredAt: time, message: text(8000) }))
  .max(MOST_COMMITS);
const comparison = z.object({ sha, number: gitHubNumber });

const heads = z.object({
  readAt: z.iso.datetime(),
  defaultBranch: refName,
  branches: z.array(z.object({ name: refName, sha: sha.nullable() })),
});

const build = z.object({
  id: refName,
  name: refName,
  tag: refName.nullable(),
  tagObject: sha.nullable(),
  commit: sha.nullable(),
  at: z.iso.datetime(),
  isPrerelease: z.boolean(),
  isRelease: z.boolean(),
  isWithdrawn: z.boolean(),
});

const forLinker = { offeredBy: "ours", audience: "linker" } as const;

export const recordPullRequest = defineOperation({
  ...forLinker,
  name: "record_pull_request_state",
  title: "Record a pull request's state",
  description:
    "For the linker. Makes a pull request's links, stores its state, and updates the stages and reports that follow from it. A repeat or a late call undoes nothing.",
  scopes: ["work-items:write"],
  effect: "changes",
  input: z
    .strictObject({
      url,
      repositoryId: gitHubNumber,
      /** The same pull request, before its repository was renamed or moved. */
      formerUrls: z.array(url).max(20).default([]),
      state: pullState,
      /** GitHub's `updated_at`. It counts only seconds, so the linker's `readAt` breaks a tie. */
      updatedAt: time,
      readAt: time,
      title: text(1000),
      defaultBranch: refName,
      base: refName,
      /** Absent for a fork's. */
      head: z.strictObject({ branch: refName, sha }).optional(),
      merge: z.strictObject({ commit: sha, at: time }).optional(),
      /** Absent while it is open, and if they were not read. */
      commits: commits.optional(),
      /** The IDs in its body, its commands and our comment. Absent if they could not be read. */
      named: z
        .strictObject({ references: ids, parts: ids, commanded: ids, recorded: ids })
        .optional(),
      links: z
        .array(
          z.strictObject({
            changeRequestId: uuid(),
            by: z.enum(["body", "command"]),
            followUp: z.enum(FOLLOW_UP_KINDS).optional(),
          }),
        )
        .max(MOST_IDS)
        .default([]),
      /** The change requests that it would link, if it were not a draft. */
      drafts: ids.default([]),
      reverts: numbers.default([]),
      copies: numbers.default([]),
      markFixed: z.boolean().default(false),
      /** It was merged before `sweep-days`. */
      old: z.boolean().default(false),
    })
    .refine(({ state, merge }) => (state === "merged") === !!merge, {
      path: ["merge"],
      error: "must be given when state is merged, and only then",
    }),
  output: ({ changeRequest }) => ({
    links: z.array(
      z.object({
        changeRequestId: z.guid(),
        outcome: z.enum(["linked", "conflict", "not_found", "forbidden"]),
        /** The change request that the pull request holds for it: itself, or a follow-up. */
        heldAs: z.guid().nullable(),
      }),
    ),
    /** All that the pull request holds, oldest first. */
    changeRequests: z.array(
      changeRequest.extend({
        rootId: z.guid(),
        marksReports: z.boolean(),
        /** It was linked from the body, and the body stopped naming it. */
        isUnnamed: z.boolean(),
        /** It has landed, and so has all other work on its reports. */
        fixesReports: z.boolean(),
      }),
    ),
    /** Those whose fixes it reverted or restored. */
    affected: z.array(
      z.object({
        id: z.guid(),
        stage: z.enum(STAGES),
        pullRequestUrl: z.string().nullable(),
        reopenedReports: z.int(),
      }),
    ),
    /** It may have moved a fix, so the repository's new commits are worth reading now. */
    needsHistory: z.boolean(),
  }),
});

const listed = z.array(
  z.object({ id: z.guid(), title: z.string(), pullRequestUrl: z.string().nullable() }),
);

export const getHistory = defineOperation({
  ...forLinker,
  name: "get_history",
  title: "Get what is known of a repository",
  description:
    "For the linker. Gives the branches and builds that were last read, the pull requests to read again, and the lists of the builds that are asked for.",
  scopes: ["work-items:read"],
  effect: "reads",
  input: z.strictObject({
    repository,
    repositoryId: gitHubNumber,
    /** What some pushed commits name. */
    mentions: z.array(text(100)).max(MOST_ITEMS).default([]),
    /** Builds' IDs, each with that of the build to compare it with, if not the one before. */
    lists: z
      .array(z.strictObject({ id: refName, since: refName.optional() }))
      .max(MOST_ITEMS)
      .default([]),
  }),
  output: () => ({
    heads: heads.nullable(),
    /** The branches that fixes wait in. */
    branches: z.array(z.string()),
    builds: z.array(build),
    /** When the oldest fix that is in no build was merged. */
    unreleasedSince: z.string().nullable(),
    /** Those in review, those that only a tool has told of, and those whose comment is outdated. */
    pullRequests: z.array(
      z.object({ number: z.int(), why: z.enum(["open", "unrecorded", "outdated"]) }),
    ),
    /** Where the last sweep got to. The tracker only keeps it. */
    sweepCursor: z.string().nullable(),
    mentionsFix: z.boolean(),
    lists: z.array(
      z.object({
        id: z.string(),
        previous: z.string().nullable(),
        fixed: listed,
        takenBack: listed,
        unknown: listed,
      }),
    ),
  }),
});

export const recordHistory = defineOperation({
  ...forLinker,
  name: "record_history",
  title: "Record commits and builds",
  description:
    "For the linker. Stores a repository's branches, builds, commits and compared diffs, updates the stages and reports that follow from them, and says what is still to be read.",
  scopes: ["work-items:write"],
  effect: "changes",
  input: z.strictObject({
    repository,
    repositoryId: gitHubNumber,
    heads: heads.optional(),
    builds: z.array(build).max(MOST_ITEMS).default([]),
    commits: commits.default([]),
    comparisons: z
      .array(comparison.extend({ verdict: z.enum(["same", "inverse", "other", "unclear"]) }))
      .max(MOST_ITEMS)
      .default([]),
    sweepCursor: text(1_000_000).optional(),
    markFixed: z.boolean().default(false),
  }),
  output: () => ({
    wanted: z.object({
      commits: z.array(sha),
      builds: z.array(z.string()),
      comparisons: z.array(comparison),
    }),
    /** `markFixed` needs `feedback:write`. Everything else was done. */
    markRefused: z.boolean(),
  }),
});
