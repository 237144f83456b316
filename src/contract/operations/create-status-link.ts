import * as z from "zod";
import { issueId } from "../inputs.js";
import { defineOperation } from "../operation.js";

export const createStatusLink = defineOperation({
  name: "create_status_link",
  title: "Create a status link",
  description:
    "Makes a private link for the tester of a report that did not come from the form. Put the server's address before `path`. Each call makes one.",
  scopes: ["feedback:read", "feedback:write"],
  effect: "adds",
  offeredBy: "ours",
  audience: "scripts",
  route: { method: "post", path: "/feedback/{issueId}/status-links" },
  input: z.strictObject({ issueId }),
  output: () => ({ path: z.string() }),
});
