import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  fieldsOf,
  pieceOf
} from "./chunk-G4YHOQQE.js";
import "./chunk-IX3F42CE.js";
import {
  OPERATIONS,
  parseInput
} from "./chunk-XC4ZPBWL.js";

// src/context/full-text.ts
async function fullText(tracker, input) {
  const { issueId, changeRequestId = "", next } = parseInput(OPERATIONS.getFullText.input, input);
  const record = issueId ? (await tracker.getFeedback({ issueId })).feedback : (await tracker.getChangeRequest({ changeRequestId })).changeRequest;
  return pieceOf(fieldsOf(record), next);
}
export {
  fullText
};
