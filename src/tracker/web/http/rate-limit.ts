import type { Context } from "hono";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { Failure } from "../../../core/contract/errors.js";
import { counted } from "../../../core/text/escape.js";
import type { ClientOf } from "./client-address.js";

const WINDOW_SECONDS = 600;

/** Allows each client `most` of something in ten minutes, on this instance. */
export function rateLimit(clientOf: ClientOf, most: number, things: string) {
  const limiter = new RateLimiterMemory({ points: most, duration: WINDOW_SECONDS });

  /** Takes back one `count`. Counting first keeps parallel tries within the limit. */
  async function refund(context: Context): Promise<void> {
    await limiter.reward(clientOf(context));
  }

  async function count(context: Context): Promise<void> {
    try {
      await limiter.consume(clientOf(context));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      await refund(context);
      const wait = counted(Math.ceil(refusal.msBeforeNext / 60_000), "minute");
      throw new Failure(
        "rate_limited",
        `Too many ${things} came from your network. Try again in ${wait}.`,
        { retryAfterMs: refusal.msBeforeNext },
      );
    }
  }

  /** Runs a task within the limit. If it fails, it does not count. */
  async function countIfDone<T>(context: Context, task: () => Promise<T>): Promise<T> {
    await count(context);
    try {
      return await task();
    } catch (error) {
      await refund(context);
      throw error;
    }
  }

  return { count, refund, countIfDone };
}

/** What one client may send as a tester, by the form and the API together. */
export const testerLimits = (clientOf: ClientOf) => ({
  posts: rateLimit(clientOf, 30, "reports"),
  /** Refused posts do not count as posts, so the work of decoding has a limit of its own. */
  files: rateLimit(clientOf, 300, "files"),
});

export type TesterLimits = ReturnType<typeof testerLimits>;
