import pLimit from "p-limit";
import * as z from "zod";
import { type ErrorCode, Failure, messageOf } from "../../core/contract/errors.js";
import type { Fetch } from "../../core/contract/fetch.js";
import { codeOfStatus } from "../../core/contract/http-status.js";
import { parseJson } from "../../core/text/json.js";
import { redact } from "../../core/text/redact.js";
import { withDeadline } from "../../runtime/retry/deadline.js";
import { DEFAULT_RETRY, withRetries } from "../../runtime/retry/retry.js";
import type { BacklogSettings } from "../../runtime/settings/backlog.js";

const KINDS: Partial<Record<ErrorCode, string>> = {
  unauthorized: "Unauthorized",
  forbidden: "Forbidden",
  not_found: "NotFound",
  rate_limited: "RateLimited",
  timeout: "Timeout",
  unavailable: "Transport",
};

/** One of the seven names by which a result tells what went wrong. */
export const errorName = ({ code }: Failure) => `Backlog${KINDS[code] ?? "Schema"}Error`;

// Backlog's own code is more exact than the status that comes with it.
const BACKLOG_CODES: Record<number, ErrorCode> = {
  4: "forbidden",
  5: "forbidden",
  6: "not_found",
  11: "unauthorized",
};
const errorReply = z.object({ errors: z.array(z.object({ code: z.number() })) });

const LATER = "Try again later.";
const ADVICE: Partial<Record<ErrorCode, string>> = {
  unauthorized: "Check that BACKLOG_API_KEY is a current key of this space.",
  forbidden: "Check that the key's user is in the project, and that the space allows this address.",
  not_found: "Check the address, and that the key's user is in the project.",
  timeout: LATER,
  unavailable: LATER,
};
const RATE_LIMIT_WINDOW_MS = 60_000;

/** The failure for a reply other than 2xx. It repeats none of Backlog's text, which may hold the key. */
function refusal({ status, headers }: Response, body: unknown, what: string): Failure {
  if (status === 429) {
    const reset = Number(headers.get("x-ratelimit-reset"));
    const retryAfterMs = reset ? Math.max(0, reset * 1000 - Date.now()) : RATE_LIMIT_WINDOW_MS;
    const message = `Backlog's rate limit did not let us read ${what}. Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
    return new Failure("rate_limited", message, { retryAfterMs });
  }
  const own = errorReply.safeParse(body).data?.errors[0]?.code ?? 0;
  const code = BACKLOG_CODES[own] ?? codeOfStatus(status);
  const advice = ADVICE[code];
  const answer = `Backlog answered ${status} when asked for ${what}.`;
  return advice
    ? new Failure(code, `${answer} ${advice}`)
    : new Failure("unexpected_response", `${answer} Check BACKLOG_BASE_URL.`);
}

interface Read<Reply> {
  /** What is read, in the words of an error message. */
  what: string;
  path: string;
  query?: Record<string, string>;
  reply: z.ZodType<Reply>;
}

export type BacklogApi = <Reply>(read: Read<Reply>) => Promise<Reply>;

/** Reads from the one configured space, a request at a time, as Backlog asks of its clients. */
export function backlogApi(settings: BacklogSettings, fetch: Fetch): BacklogApi {
  const key = settings.BACKLOG_API_KEY;
  const deadlineMs = settings.BACKLOG_TIMEOUT_SECONDS * 1000;
  const policy = { ...DEFAULT_RETRY, retries: 1, deadlineMs, longestWaitMs: deadlineMs / 5 };
  const inTurn = pLimit(1);

  async function send({ what, path, query }: Read<unknown>, signal: AbortSignal) {
    const url = new URL(`/api/v2${path}`, settings.BACKLOG_BASE_URL);
    url.search = new URLSearchParams(query).toString();
    try {
      signal.throwIfAborted();
      const headers = { "Backlog-API-Key": key, accept: "application/json" };
      const response = await fetch(url, { headers, redirect: "manual", signal });
      return { response, body: parseJson(await response.text(), key) };
    } catch (cause) {
      const message = `Could not reach Backlog to read ${what} (${redact(messageOf(cause), [key])}). Check the network and BACKLOG_BASE_URL.`;
      throw new Failure("unavailable", message, { cause });
    }
  }

  async function attempt<Reply>(read: Read<Reply>, signal: AbortSignal) {
    const { response, body } = await send(read, signal);
    if (!response.ok) throw refusal(response, body, read.what);
    const parsed = read.reply.safeParse(body);
    if (parsed.success) return parsed.data;
    const message = `The reply for ${read.what} is not what Backlog's API documents. Check BACKLOG_BASE_URL.`;
    throw new Failure("unexpected_response", message);
  }

  // One deadline covers the retry too, so that a hanging source costs its time only once.
  return (read) =>
    inTurn(() =>
      withDeadline("Backlog", deadlineMs, (signal) =>
        withRetries("Backlog", policy, () => attempt(read, signal)),
      ),
    );
}

/** Proves the address and key with one read, and gives the name of the key's user. */
export function checkBacklog(settings: BacklogSettings, fetch: Fetch): Promise<{ name: string }> {
  const read = backlogApi(settings, fetch);
  const reply = z.object({ name: z.string() });
  return read({ what: "the key's user", path: "/users/myself", reply });
}
