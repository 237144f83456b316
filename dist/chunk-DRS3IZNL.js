import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/runtime/jobs/retry.ts
var CALL_RETRY = {
  retries: 2,
  deadlineMs: 1e4,
  firstDelayMs: 100,
  longestWaitMs: 1e3
};
var LONGEST_BACKOFF_MS = 6e5;
var isTransient = ({ retryable, code }) => retryable || code === "internal" || code === "unexpected_response";
function backoffMs(attempts, { retryAfterMs = 0 }) {
  const base = Math.min(1e3 * 2.5 ** attempts, LONGEST_BACKOFF_MS);
  return Math.max(Math.round(base * (0.75 + Math.random() / 2)), retryAfterMs);
}

export {
  CALL_RETRY,
  isTransient,
  backoffMs
};
