import type { Failure } from "../../core/contract/errors.js";
import type { RetryPolicy } from "../retry/retry.js";

/** Within a call we wait only briefly. Longer waits belong to the queue, where they hold no worker. */
export const CALL_RETRY: RetryPolicy = {
  retries: 2,
  deadlineMs: 10_000,
  firstDelayMs: 100,
  longestWaitMs: 1000,
};

const LONGEST_BACKOFF_MS = 600_000;

/** Whether a later run may succeed with no one's help. A lost database connection is `internal`. */
export const isTransient = ({ retryable, code }: Failure) =>
  retryable || code === "internal" || code === "unexpected_response";

/** From a second up to ten minutes, spread so that jobs which failed together do not return so. */
export function backoffMs(attempts: number, { retryAfterMs = 0 }: Failure): number {
  const base = Math.min(1000 * 2.5 ** attempts, LONGEST_BACKOFF_MS);
  return Math.max(Math.round(base * (0.75 + Math.random() / 2)), retryAfterMs);
}
