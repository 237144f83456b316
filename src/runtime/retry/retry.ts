import { setTimeout as sleep } from "node:timers/promises";
import pRetry, { AbortError } from "p-retry";
import { Failure, hasCode } from "../../core/contract/errors.js";
import { withDeadline } from "./deadline.js";

export interface RetryPolicy {
  /** Tries after the first. */
  retries: number;
  /** For each try. */
  deadlineMs: number;
  /** Doubles each time, with jitter. */
  firstDelayMs: number;
  /** When the other side asks for a longer wait than this, we fail and leave it to the caller. */
  longestWaitMs: number;
}

export const DEFAULT_RETRY: RetryPolicy = {
  retries: 3,
  deadlineMs: 15_000,
  firstDelayMs: 200,
  longestWaitMs: 10_000,
};

/**
 * Runs a task again after each retryable `Failure`, within the policy. A task that is not safe to
 * repeat gives `find`, which looks for its result after a failure that may have hidden a success.
 */
export async function withRetries<T>(
  service: string,
  policy: RetryPolicy,
  task: (signal: AbortSignal) => Promise<T>,
  find?: () => Promise<T | undefined>,
): Promise<T> {
  async function attempt(): Promise<T> {
    try {
      return await withDeadline(service, policy.deadlineMs, task);
    } catch (error) {
      if (!find || !hasCode(error, "timeout", "unavailable", "unexpected_response")) throw error;
      // The other side may still be finishing what it did not answer.
      await sleep(policy.firstDelayMs);
      // If we cannot look, we must not send again.
      const found = await find().catch(() => Promise.reject(new AbortError(error)));
      if (found === undefined) throw error;
      return found;
    }
  }
  return pRetry(attempt, {
    retries: policy.retries,
    minTimeout: policy.firstDelayMs,
    randomize: true,
    async shouldRetry({ error }) {
      if (!(error instanceof Failure && error.retryable)) return false;
      const wait = error.retryAfterMs ?? 0;
      if (wait > policy.longestWaitMs) return false;
      await sleep(wait);
      return true;
    },
  });
}

/** Reads a `Retry-After` header, which is seconds or a date. */
export function parseRetryAfter(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

/** For a run that nobody repeats for us: it sits out GitHub's one-minute rate limits. */
export const PATIENT_RETRY: RetryPolicy = { ...DEFAULT_RETRY, longestWaitMs: 65_000 };
