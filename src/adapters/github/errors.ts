import { Failure, messageOf } from "../../core/contract/errors.js";
import { codeOfStatus } from "../../core/contract/http-status.js";
import { shorten } from "../../core/text/escape.js";
import { parseRetryAfter } from "../../runtime/retry/retry.js";

export type ResponseHeaders = Record<string, string | number | undefined>;

interface RequestError {
  response?: { status: number; headers: ResponseHeaders };
}

const RATE_LIMIT_PAUSE_MS = 60_000;

/** What a call is for, in the words of an error message. */
export interface Purpose {
  /** Such as "read the pull request". */
  to: string;
  /** The permission that it takes, such as "pull-requests: read". */
  needs: string;
}

/**
 * Turns what Octokit throws into a `Failure`, whose `cause` is the original. `holder` is what has
 * the permissions.
 */
export function gitHubFailure(cause: unknown, { to, needs }: Purpose, holder = "token"): Failure {
  if (cause instanceof Failure) return cause;
  const { response } = cause as RequestError;
  const said = shorten(messageOf(cause).replace(/ - https:\/\/\S+$/, ""), 300);
  if (!response) {
    const message = `Could not reach GitHub to ${to} (${said}). Check the network, then try again.`;
    return new Failure("unavailable", message, { cause });
  }
  const { status, headers } = response;
  const retryAfterMs = askedWait(headers);
  if (
    status === 429 ||
    (status === 403 && (retryAfterMs !== undefined || /rate limit/i.test(said)))
  ) {
    const wait = retryAfterMs ?? RATE_LIMIT_PAUSE_MS;
    const message = `GitHub's rate limit did not let us ${to}. Try again in ${Math.ceil(wait / 1000)} s.`;
    return new Failure("rate_limited", message, { cause, retryAfterMs: wait });
  }
  const advice: Record<number, string> = {
    401: "Check that the token is right and has not expired.",
    403:
      holder === "App"
        ? `Give the App the permission "${needs}", and accept that on its installation.`
        : `Give the token the permission "${needs}".`,
    404: `Check that it exists, and that the ${holder} has the permission "${needs}".`,
  };
  // A gateway's error page says nothing that its status does not.
  const rest = status >= 500 ? ". Try again later." : ` (${said}). ${advice[status] ?? ""}`;
  const message = `GitHub answered ${status} when asked to ${to}${rest}`.trim();
  return new Failure(codeOfStatus(status), message, { cause, retryAfterMs });
}

function askedWait(headers: ResponseHeaders): number | undefined {
  const retryAfter = parseRetryAfter(headers["retry-after"]?.toString());
  if (retryAfter !== undefined || String(headers["x-ratelimit-remaining"]) !== "0")
    return retryAfter;
  const reset = Number(headers["x-ratelimit-reset"]) * 1000;
  return Number.isNaN(reset) ? RATE_LIMIT_PAUSE_MS : Math.max(0, reset - Date.now());
}
