import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  pLimit
} from "./chunk-5JB4GCB4.js";
import {
  parseJson
} from "./chunk-PPBSJ2AL.js";
import {
  codeOfStatus
} from "./chunk-W2T43Q2V.js";
import {
  DEFAULT_RETRY,
  withDeadline,
  withRetries
} from "./chunk-XI3PSGCP.js";
import {
  array,
  number,
  object,
  string
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  messageOf,
  redact
} from "./chunk-WOOIL2WA.js";

// src/adapters/backlog/api.ts
var KINDS = {
  unauthorized: "Unauthorized",
  forbidden: "Forbidden",
  not_found: "NotFound",
  rate_limited: "RateLimited",
  timeout: "Timeout",
  unavailable: "Transport"
};
var errorName = ({ code }) => `Backlog${KINDS[code] ?? "Schema"}Error`;
var BACKLOG_CODES = {
  4: "forbidden",
  5: "forbidden",
  6: "not_found",
  11: "unauthorized"
};
var errorReply = object({ errors: array(object({ code: number() })) });
var LATER = "Try again later.";
var ADVICE = {
  unauthorized: "Check that BACKLOG_API_KEY is a current key of this space.",
  forbidden: "Check that the key's user is in the project, and that the space allows this address.",
  not_found: "Check the address, and that the key's user is in the project.",
  timeout: LATER,
  unavailable: LATER
};
var RATE_LIMIT_WINDOW_MS = 6e4;
function refusal({ status, headers }, body, what) {
  if (status === 429) {
    const reset = Number(headers.get("x-ratelimit-reset"));
    const retryAfterMs = reset ? Math.max(0, reset * 1e3 - Date.now()) : RATE_LIMIT_WINDOW_MS;
    const message = `Backlog's rate limit did not let us read ${what}. Try again in ${Math.ceil(retryAfterMs / 1e3)} s.`;
    return new Failure("rate_limited", message, { retryAfterMs });
  }
  const own = errorReply.safeParse(body).data?.errors[0]?.code ?? 0;
  const code = BACKLOG_CODES[own] ?? codeOfStatus(status);
  const advice = ADVICE[code];
  const answer = `Backlog answered ${status} when asked for ${what}.`;
  return advice ? new Failure(code, `${answer} ${advice}`) : new Failure("unexpected_response", `${answer} Check BACKLOG_BASE_URL.`);
}
function backlogApi(settings, fetch) {
  const key = settings.BACKLOG_API_KEY;
  const deadlineMs = settings.BACKLOG_TIMEOUT_SECONDS * 1e3;
  const policy = { ...DEFAULT_RETRY, retries: 1, deadlineMs, longestWaitMs: deadlineMs / 5 };
  const inTurn = pLimit(1);
  async function send({ what, path, query }, signal) {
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
  async function attempt(read, signal) {
    const { response, body } = await send(read, signal);
    if (!response.ok) throw refusal(response, body, read.what);
    const parsed = read.reply.safeParse(body);
    if (parsed.success) return parsed.data;
    const message = `The reply for ${read.what} is not what Backlog's API documents. Check BACKLOG_BASE_URL.`;
    throw new Failure("unexpected_response", message);
  }
  return (read) => inTurn(
    () => withDeadline(
      "Backlog",
      deadlineMs,
      (signal) => withRetries("Backlog", policy, () => attempt(read, signal))
    )
  );
}
function checkBacklog(settings, fetch) {
  const read = backlogApi(settings, fetch);
  const reply = object({ name: string() });
  return read({ what: "the key's user", path: "/users/myself", reply });
}

export {
  errorName,
  backlogApi,
  checkBacklog
};
