import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  defineOperation
} from "./chunk-E56Z7RJX.js";
import {
  gitHubNumber,
  refName,
  repository,
  time,
  url
} from "./chunk-YJNHLCEU.js";
import {
  FOLLOW_UP_KINDS,
  STAGES
} from "./chunk-QJU52MXM.js";
import {
  iso_exports
} from "./chunk-XUI7LM5X.js";
import {
  text,
  uuid
} from "./chunk-OPVZSNON.js";
import {
  _enum,
  array,
  boolean,
  guid,
  int,
  object,
  strictObject,
  string
} from "./chunk-PEGJRCJP.js";

// src/core/contract/operations/fixes.ts
var MOST_COMMITS = 250;
var MOST_ITEMS = 1e3;
var MOST_IDS = 100;
var ids = array(uuid()).max(MOST_IDS);
var numbers = array(gitHubNumber).max(MOST_IDS);
var sha = string().regex(/^(?:[\da-f]{40}|[\da-f]{64})$/, "must be a commit's full SHA");
var pullState = _enum(["open", "closed", "merged"]);
var commits = array(object({ sha, parents: array(sha), at: time, authoredAt: time, message: text(8e3) })).max(MOST_COMMITS);
var comparison = object({ sha, number: gitHubNumber });
var heads = object({
  readAt: iso_exports.datetime(),
  defaultBranch: refName,
  branches: array(object({ name: refName, sha: sha.nullable() }))
});
var build = object({
  id: refName,
  name: refName,
  tag: refName.nullable(),
  tagObject: sha.nullable(),
  commit: sha.nullable(),
  at: iso_exports.datetime(),
  isPrerelease: boolean(),
  isRelease: boolean(),
  isWithdrawn: boolean()
});
var forLinker = { offeredBy: "ours", audience: "linker" };
var recordPullRequest = defineOperation({
  ...forLinker,
  name: "record_pull_request_state",
  title: "Record a pull request's state",
  description: "For the linker. Makes a pull request's links, stores its state, and updates the stages and reports that follow from it. A repeat or a late call undoes nothing.",
  scopes: ["work-items:write"],
  effect: "changes",
  input: strictObject({
    url,
    repositoryId: gitHubNumber,
    /** The same pull request, before its repository was renamed or moved. */
    formerUrls: array(url).max(20).default([]),
    state: pullState,
    /** GitHub's `updated_at`. It counts only seconds, so the linker's `readAt` breaks a tie. */
    updatedAt: time,
    readAt: time,
    title: text(1e3),
    defaultBranch: refName,
    base: refName,
    /** Absent for a fork's. */
    head: strictObject({ branch: refName, sha }).optional(),
    merge: strictObject({ commit: sha, at: time }).optional(),
    /** Absent while it is open, and if they were not read. */
    commits: commits.optional(),
    /** The IDs in its body, its commands and our comment. Absent if they could not be read. */
    named: strictObject({ references: ids, parts: ids, commanded: ids, recorded: ids }).optional(),
    links: array(
      strictObject({
        changeRequestId: uuid(),
        by: _enum(["body", "command"]),
        followUp: _enum(FOLLOW_UP_KINDS).optional()
      })
    ).max(MOST_IDS).default([]),
    /** The change requests that it would link, if it were not a draft. */
    drafts: ids.default([]),
    reverts: numbers.default([]),
    copies: numbers.default([]),
    markFixed: boolean().default(false),
    /** It was merged before `sweep-days`. */
    old: boolean().default(false)
  }).refine(({ state, merge }) => state === "merged" === !!merge, {
    path: ["merge"],
    error: "must be given when state is merged, and only then"
  }),
  output: ({ changeRequest }) => ({
    links: array(
      object({
        changeRequestId: guid(),
        outcome: _enum(["linked", "conflict", "not_found", "forbidden"]),
        /** The change request that the pull request holds for it: itself, or a follow-up. */
        heldAs: guid().nullable()
      })
    ),
    /** All that the pull request holds, oldest first. */
    changeRequests: array(
      changeRequest.extend({
        rootId: guid(),
        marksReports: boolean(),
        /** It was linked from the body, and the body stopped naming it. */
        isUnnamed: boolean(),
        /** It has landed, and so has all other work on its reports. */
        fixesReports: boolean()
      })
    ),
    /** Those whose fixes it reverted or restored. */
    affected: array(
      object({
        id: guid(),
        stage: _enum(STAGES),
        pullRequestUrl: string().nullable(),
        reopenedReports: int()
      })
    ),
    /** It may have moved a fix, so the repository's new commits are worth reading now. */
    needsHistory: boolean()
  })
});
var listed = array(
  object({ id: guid(), title: string(), pullRequestUrl: string().nullable() })
);
var getHistory = defineOperation({
  ...forLinker,
  name: "get_history",
  title: "Get what is known of a repository",
  description: "For the linker. Gives the branches and builds that were last read, the pull requests to read again, and the lists of the builds that are asked for.",
  scopes: ["work-items:read"],
  effect: "reads",
  input: strictObject({
    repository,
    repositoryId: gitHubNumber,
    /** What some pushed commits name. */
    mentions: array(text(100)).max(MOST_ITEMS).default([]),
    /** Builds' IDs, each with that of the build to compare it with, if not the one before. */
    lists: array(strictObject({ id: refName, since: refName.optional() })).max(MOST_ITEMS).default([])
  }),
  output: () => ({
    heads: heads.nullable(),
    /** The branches that fixes wait in. */
    branches: array(string()),
    builds: array(build),
    /** When the oldest fix that is in no build was merged. */
    unreleasedSince: string().nullable(),
    /** Those in review, those that only a tool has told of, and those whose comment is outdated. */
    pullRequests: array(
      object({ number: int(), why: _enum(["open", "unrecorded", "outdated"]) })
    ),
    /** Where the last sweep got to. The tracker only keeps it. */
    sweepCursor: string().nullable(),
    mentionsFix: boolean(),
    lists: array(
      object({
        id: string(),
        previous: string().nullable(),
        fixed: listed,
        takenBack: listed,
        unknown: listed
      })
    )
  })
});
var recordHistory = defineOperation({
  ...forLinker,
  name: "record_history",
  title: "Record commits and builds",
  description: "For the linker. Stores a repository's branches, builds, commits and compared diffs, updates the stages and reports that follow from them, and says what is still to be read.",
  scopes: ["work-items:write"],
  effect: "changes",
  input: strictObject({
    repository,
    repositoryId: gitHubNumber,
    heads: heads.optional(),
    builds: array(build).max(MOST_ITEMS).default([]),
    commits: commits.default([]),
    comparisons: array(comparison.extend({ verdict: _enum(["same", "inverse", "other", "unclear"]) })).max(MOST_ITEMS).default([]),
    sweepCursor: text(1e6).optional(),
    markFixed: boolean().default(false)
  }),
  output: () => ({
    wanted: object({
      commits: array(sha),
      builds: array(string()),
      comparisons: array(comparison)
    }),
    /** `markFixed` needs `feedback:write`. Everything else was done. */
    markRefused: boolean()
  })
});

export {
  MOST_COMMITS,
  MOST_ITEMS,
  recordPullRequest,
  getHistory,
  recordHistory
};
