import { OPERATIONS } from "../contract/operations/all.js";
import type { Input, Tracker } from "../contract/operations/tracker.js";
import { parseInput } from "../contract/parse.js";
import { fieldsOf, pieceOf } from "./pieces.js";

/** One piece of a report or a change request, from the six tools. */
export async function fullText(tracker: Tracker, input: Input<"getFullText">) {
  const { issueId, changeRequestId = "", next } = parseInput(OPERATIONS.getFullText.input, input);
  const record = issueId
    ? (await tracker.getFeedback({ issueId })).feedback
    : (await tracker.getChangeRequest({ changeRequestId })).changeRequest;
  return pieceOf(fieldsOf(record), next);
}
