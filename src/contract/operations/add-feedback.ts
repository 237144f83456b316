import { addFeedbackInput, LONGEST_TEXT, LONGEST_TITLE } from "../inputs.js";
import { defineOperation } from "../operation.js";

export const addFeedback = defineOperation({
  name: "add_feedback",
  title: "Add a report",
  description: `Adds a report: a title of 1-${LONGEST_TITLE} characters, and other text of at most ${LONGEST_TEXT}. Each call adds one.`,
  scopes: ["feedback:write"],
  effect: "adds",
  offeredBy: "ours",
  audience: "scripts",
  route: { method: "post", path: "/feedback" },
  input: addFeedbackInput,
  output: ({ feedback }) => ({ feedback }),
});
