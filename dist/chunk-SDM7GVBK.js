import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  firstThatFit
} from "./chunk-IX3F42CE.js";

// src/context/waiting.ts
var MOST_WAITING = 20;
var WAITING_BYTES = 8e3;
function waitingFields(newestFirst, waitingTotal) {
  const rows = newestFirst.slice(0, MOST_WAITING).map(({ id, title, issueIds }) => ({ id, title, issueIds }));
  return { waitingChangeRequests: firstThatFit(rows, WAITING_BYTES), waitingTotal };
}

export {
  MOST_WAITING,
  waitingFields
};
