import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  fieldsOf,
  pieceOf
} from "./chunk-PDWQZLM2.js";
import "./chunk-XCSDUKTH.js";
import {
  OPERATIONS,
  parseInput
} from "./chunk-HAS4MHMM.js";

// src/context/full-text.ts
async function fullText(tracker, input) {
  const { issueId, changeRequestId = "", next } = parseInput(OPERATIONS.getFullText.input, input);
  const record = issueId ? (await tracker.getFeedback({ issueId })).feedback : (await tracker.getChangeRequest({ changeRequestId })).changeRequest;
  return pieceOf(fieldsOf(record), next);
}
export {
  fullText
};
