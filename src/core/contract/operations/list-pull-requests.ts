import * as z from "zod";
import { integer } from "../fields.js";
import { gitHubNumber, repository, time } from "../inputs.js";
import { defineOperation } from "../operation.js";
import { FOLLOW_UP_KINDS, STAGES } from "../records.js";

/** A merge commit, with those of the pull requests that revert it. */
export interface MergeCommit {
  sha: string;
  revertedBy: MergeCommit[];
}

const mergeCommit = (): z.ZodType<MergeCommit> =>
  z.object({ sha: z.string(), revertedBy: z.array(z.lazy(mergeCommit)) });

export const listPullRequests = defineOperation({
  name: "list_pull_requests",
  title: "List pull requests to follow",
  description:
    "For the linker. Lists by number a repository's linked pull requests that are in review or have not landed (need: state), or that are merged and in no release, with the reverts of released ones (need: release).",
  scopes: ["work-items:read"],
  effect: "reads",
  offeredBy: "ours",
  audience: "linker",
  input: z.strictObject({
    repository,
    repositoryId: gitHubNumber.optional(),
    need: z.enum(["state", "release"]),
    /** Also those first released after this time, which a missed earlier release may contain. */
    releasedAfter: time.optional(),
    /** The last page's `next`. */
    after: integer(0, Number.MAX_SAFE_INTEGER).default(0),
    limit: integer(1, 200).default(200),
  }),
  output: () => ({
    pullRequests: z.array(
      z.object({
        number: z.int(),
        /** Null if no linker has recorded it. */
        state: z.enum(["open", "closed", "merged"]).nullable(),
        branch: z.string().nullable(),
        mergedAt: z.string().nullable(),
        landed: z.boolean(),
        /** Its own merge commit, then those of its copies. */
        commits: z.array(mergeCommit()),
        release: z
          .object({ tag: z.string(), version: z.string(), publishedAt: z.string() })
          .nullable(),
        /** Tags that are known not to contain it. */
        notIn: z.array(z.string()),
        /** Those that it holds, and those that it restores after a release went without them. */
        changeRequests: z.array(
          z.object({
            id: z.guid(),
            title: z.string(),
            stage: z.enum(STAGES),
            followUpKind: z.enum(FOLLOW_UP_KINDS).nullable(),
          }),
        ),
      }),
    ),
    next: z.int().nullable(),
  }),
});
