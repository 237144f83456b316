import * as z from "zod";
import { uuid } from "../fields.js";
import { changeRequestId, url } from "../inputs.js";
import { defineOperation } from "../operation.js";

export const completeChangeRequest = defineOperation({
  name: "complete_change_request",
  title: "Complete a change request",
  description:
    "Call after the linked pull request has merged: marks the change request's open and confirmed reports fixed. Only the first call changes anything. A url other than the linked one is a conflict.",
  scopes: ["feedback:write"],
  effect: "changes",
  offeredBy: "ours",
  audience: "linker",
  input: z.strictObject({ changeRequestId, url }),
  output: ({ changeRequest }) => ({ changeRequest, fixedIssueIds: z.array(uuid()) }),
  refusals: {
    conflict:
      "The change request is not linked to this pull request. Give the URL that it is linked to.",
  },
});
