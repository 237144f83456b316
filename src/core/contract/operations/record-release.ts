import * as z from "zod";
import { gitHubNumber, refName, repository, time } from "../inputs.js";
import { defineOperation } from "../operation.js";

/** How many of the tags that lack a pull request are remembered. */
export const MOST_TAGS_KEPT = 100;

const numbers = z.array(gitHubNumber).max(1000);

export const recordRelease = defineOperation({
  name: "record_release",
  title: "Record a release",
  description:
    "For the linker. Stores which merged pull requests a release contains and lacks, and gives the change requests that it released. Each keeps the earliest release that contains it.",
  scopes: ["work-items:write"],
  effect: "changes",
  offeredBy: "ours",
  audience: "linker",
  input: z.strictObject({
    repository,
    repositoryId: gitHubNumber,
    tag: refName,
    version: refName,
    publishedAt: time,
    contains: numbers,
    lacks: numbers,
    markFixed: z.boolean().default(false),
  }),
  output: ({ changeRequest }) => ({
    /** Empty without `work-items:read`. */
    changeRequests: z.array(changeRequest),
    /** `markFixed` needs `feedback:write`. Everything else was done. */
    markRefused: z.boolean(),
  }),
});
