import * as z from "zod";
import { requiredText, uuid } from "../fields.js";
import { issueIds, LONGEST_TEXT, LONGEST_TITLE, optionalText } from "../inputs.js";
import { defineOperation } from "../operation.js";
import { pullRequestLine } from "../records.js";
import { attempt } from "../triage.js";

export const createChangeRequest = defineOperation({
  name: "create_change_request",
  title: "Create a change request",
  description: `Records work to do for 1-20 reports; it changes no code. overlaps names other live change requests on them. The same clientRequestId and input is a safe retry; with other input it is a conflict. Put the line "${pullRequestLine("<changeRequest.id>")}" in the pull request's body.`,
  scopes: ["work-items:write"],
  effect: "adds",
  offeredBy: "every",
  audience: "agents",
  route: { method: "post", path: "/change-requests" },
  input: z.strictObject({
    title: requiredText(LONGEST_TITLE).describe("1-160 characters"),
    instructions: requiredText(LONGEST_TEXT).describe("What to change, 1-10000 characters"),
    acceptanceCriteria: optionalText.describe("How to tell it is done, at most 10000 characters"),
    issueIds: issueIds.describe("UUIDs of 1-20 distinct reports"),
    clientRequestId: uuid().describe("A fresh UUID for new work; the same one for a retry"),
  }),
  output: ({ changeRequest }) => ({
    changeRequest,
    /** Only on our tracker. Empty without `work-items:read`. */
    overlaps: z.array(attempt()).optional(),
  }),
  refusals: {
    missing: "report",
    conflict: "That clientRequestId was used with other input. Use a fresh UUID for new work.",
  },
});
