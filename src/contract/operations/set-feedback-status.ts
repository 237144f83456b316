import * as z from "zod";
import { issueId, status } from "../inputs.js";
import { defineOperation } from "../operation.js";

export const setFeedbackStatus = defineOperation({
  name: "set_feedback_status",
  title: "Set a report's status",
  description:
    "Sets a report's status, and its duplicates'. A duplicate can be reopened or confirmed, with its original, but not fixed or closed alone.",
  scopes: ["feedback:write"],
  effect: "changes",
  offeredBy: "ours",
  audience: "scripts",
  route: { method: "patch", path: "/feedback/{issueId}" },
  input: z.strictObject({ issueId, status }),
  output: ({ feedback }) => ({ feedback }),
});
