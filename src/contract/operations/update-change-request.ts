import * as z from "zod";
import { requiredText, text } from "../fields.js";
import { changeRequestId, issueIds, LONGEST_TEXT, LONGEST_TITLE } from "../inputs.js";
import { defineOperation } from "../operation.js";

export const updateChangeRequest = defineOperation({
  name: "update_change_request",
  title: "Correct or withdraw a change request",
  description:
    "Replaces the given fields of a change request that has no pull request yet. Withdrawing it frees its reports.",
  scopes: ["work-items:write"],
  effect: "changes",
  offeredBy: "ours",
  audience: "agents",
  route: { method: "patch", path: "/change-requests/{changeRequestId}" },
  input: z
    .strictObject({
      changeRequestId,
      title: requiredText(LONGEST_TITLE).optional().describe("1-160 characters"),
      instructions: requiredText(LONGEST_TEXT).optional().describe("1-10000 characters"),
      acceptanceCriteria: text(LONGEST_TEXT).optional().describe("At most 10000 characters"),
      issueIds: issueIds.optional().describe("UUIDs of 1-20 distinct reports"),
      withdraw: z.boolean().optional().describe("Ends it for good"),
    })
    .refine(
      (input) => Object.values<unknown>(input).filter((value) => value !== undefined).length > 1,
      "needs title, instructions, acceptanceCriteria, issueIds or withdraw",
    ),
  output: ({ changeRequest, retrieval }) => ({
    changeRequest: changeRequest.partial().required({ id: true }),
    retrieval,
  }),
  refusals: {
    missing: "change request or report",
    conflict: "The change request has a pull request, or was withdrawn. Create a new one.",
  },
});
