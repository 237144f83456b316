import * as z from "zod";
import { changeRequestId, url } from "../inputs.js";
import { defineOperation } from "../operation.js";

export const attachPullRequest = defineOperation({
  name: "attach_pull_request",
  title: "Attach a pull request",
  description:
    "Links a GitHub.com pull request to a change request, permanently: there is no detach. The same URL again succeeds; another is a conflict. It does not check that the pull request exists, and changes no feedback. Call it only once the pull request is ready for review, and not where the Action or App does the linking.",
  scopes: ["work-items:write"],
  effect: "adds",
  offeredBy: "every",
  audience: "agents",
  route: { method: "put", path: "/change-requests/{changeRequestId}/pull-request" },
  input: z.strictObject({ changeRequestId, url }),
  output: ({ changeRequest }) => ({ changeRequest }),
  refusals: {
    conflict:
      "The change request is linked to another pull request, for good, or was withdrawn. Create a new one for this pull request.",
  },
});
