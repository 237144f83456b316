import type { Checked } from "../../contract/operations.js";
import { insertFeedback } from "../feedback.js";
import type { Writing } from "../write.js";

export async function addFeedback(writing: Writing, fields: Checked<"addFeedback">) {
  return { feedback: await insertFeedback(writing, fields) };
}
