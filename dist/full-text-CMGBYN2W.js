import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  fieldsOf,
  pieceOf
} from "./chunk-XANOZEPK.js";
import "./chunk-MG75QXRY.js";
import {
  OPERATIONS,
  parseInput
} from "./chunk-FTUIYBR7.js";

// src/context/full-text.ts
async function fullText(tracker, input) {
  const { issueId, changeRequestId = "", next } = parseInput(OPERATIONS.getFullText.input, input);
  const record = issueId ? (await tracker.getFeedback({ issueId })).feedback : (await tracker.getChangeRequest({ changeRequestId })).changeRequest;
  return pieceOf(fieldsOf(record), next);
}
export {
  fullText
};
