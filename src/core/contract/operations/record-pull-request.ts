import * as z from "zod";
import { uuid } from "../fields.js";
import { gitHubNumber, refName, time, url } from "../inputs.js";
import { defineOperation } from "../operation.js";
import { FOLLOW_UP_KINDS, STAGES } from "../records.js";

const MOST = 100;
const ids = z.array(uuid()).max(MOST);
const numbers = z.array(gitHubNumber).max(MOST);

export const recordPullRequest = defineOperation({
  name: "record_pull_request",
  title: "Record a pull request's state",
  description:
    "For the linker. Makes a pull request's links, stores its state, and updates the stages and reports that follow from it. A repeat or a late call undoes nothing.",
  scopes: ["work-items:write"],
  effect: "changes",
  offeredBy: "ours",
  audience: "linker",
  input: z
    .strictObject({
      url,
      repositoryId: gitHubNumber,
      /** The same pull request, before its repository was renamed or moved. */
      formerUrls: z.array(url).max(20).default([]),
      state: z.enum(["open", "closed", "merged"]),
      /** GitHub's `updated_at`. It counts only seconds, so the linker's `readAt` breaks a tie. */
      updatedAt: time,
      readAt: time,
      merge: z
        .strictObject({
          commit: z.string().regex(/^(?:[\da-f]{40}|[\da-f]{64})$/, "must be a commit's full SHA"),
          at: time,
          branch: refName,
          /** Whether the commit is in the default branch. */
          landed: z.boolean(),
        })
        .optional(),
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
        .max(MOST)
        .default([]),
      /** Pull requests of the same repository that this merged one undoes. */
      reverts: numbers.default([]),
      /** Those whose changes it carries under another commit, as a backport does. */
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
        landed: z.boolean(),
        marksReports: z.boolean(),
        othersInReview: z.boolean(),
      }),
    ),
    /** Those of the pull requests that it reverts, and of those that they revert. */
    affected: z.array(
      z.object({
        id: z.guid(),
        stage: z.enum(STAGES),
        pullRequestUrl: z.string().nullable(),
        reopenedReports: z.int(),
      }),
    ),
    /** `markFixed` needs `feedback:write`. Everything else was done. */
    markRefused: z.boolean(),
  }),
});
