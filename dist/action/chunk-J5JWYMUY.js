import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isRecord
} from "./chunk-XE2YWSVY.js";
import {
  ERROR_CODES,
  Failure,
  hasCode
} from "./chunk-ZYWCIOFC.js";

// src/retry/retry.ts
import { setTimeout as sleep } from "node:timers/promises";

// node_modules/is-network-error/index.js
var objectToString = Object.prototype.toString;
var isError = (value) => objectToString.call(value) === "[object Error]";
var errorMessages = /* @__PURE__ */ new Set([
  "network error",
  // Chrome
  "NetworkError when attempting to fetch resource.",
  // Firefox
  "The Internet connection appears to be offline.",
  // Safari 16
  "Network request failed",
  // `cross-fetch`
  "fetch failed",
  // Undici (Node.js)
  "terminated",
  // Undici (Node.js)
  " A network error occurred.",
  // Bun (WebKit)
  "Network connection lost"
  // Cloudflare Workers (fetch)
]);
function isNetworkError(error) {
  const isValid = error && isError(error) && error.name === "TypeError" && typeof error.message === "string";
  if (!isValid) {
    return false;
  }
  const { message, stack } = error;
  if (message === "Load failed" || message.startsWith("Load failed (") && message.endsWith(")")) {
    return stack === void 0 || "__sentry_captured__" in error;
  }
  if (message.startsWith("error sending request for url")) {
    return true;
  }
  if (message === "Failed to fetch" || message.startsWith("Failed to fetch (") && message.endsWith(")")) {
    return true;
  }
  return errorMessages.has(message);
}

// node_modules/p-retry/index.js
function validateRetries(retries) {
  if (typeof retries === "number") {
    if (retries < 0) {
      throw new TypeError("Expected `retries` to be a non-negative number.");
    }
    if (Number.isNaN(retries)) {
      throw new TypeError("Expected `retries` to be a valid number or Infinity, got NaN.");
    }
  } else if (retries !== void 0) {
    throw new TypeError("Expected `retries` to be a number or Infinity.");
  }
}
function validateNumberOption(name, value, { min = 0, allowInfinity = false } = {}) {
  if (value === void 0) {
    return;
  }
  if (typeof value !== "number" || Number.isNaN(value)) {
    throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? " or Infinity" : ""}.`);
  }
  if (!allowInfinity && !Number.isFinite(value)) {
    throw new TypeError(`Expected \`${name}\` to be a finite number.`);
  }
  if (value < min) {
    throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`);
  }
}
var AbortError = class extends Error {
  constructor(message) {
    super();
    if (message instanceof Error) {
      this.originalError = message;
      ({ message } = message);
    } else {
      this.originalError = new Error(message);
      this.originalError.stack = this.stack;
    }
    this.name = "AbortError";
    this.message = message;
  }
};
function calculateDelay(retriesConsumed, options) {
  const attempt = Math.max(1, retriesConsumed + 1);
  const random = options.randomize ? Math.random() + 1 : 1;
  let timeout = Math.round(random * options.minTimeout * options.factor ** (attempt - 1));
  timeout = Math.min(timeout, options.maxTimeout);
  return timeout;
}
function calculateRemainingTime(start, max) {
  if (!Number.isFinite(max)) {
    return max;
  }
  return max - (performance.now() - start);
}
async function onAttemptFailure({ error, attemptNumber, retriesConsumed, startTime, options }) {
  const normalizedError = error instanceof Error ? error : new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);
  if (normalizedError instanceof AbortError) {
    throw normalizedError.originalError;
  }
  const retriesLeft = Number.isFinite(options.retries) ? Math.max(0, options.retries - retriesConsumed) : options.retries;
  const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;
  const context = Object.freeze({
    error: normalizedError,
    attemptNumber,
    retriesLeft,
    retriesConsumed
  });
  await options.onFailedAttempt(context);
  if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
    throw normalizedError;
  }
  const consumeRetry = await options.shouldConsumeRetry(context);
  const remainingTime = calculateRemainingTime(startTime, maxRetryTime);
  if (remainingTime <= 0 || retriesLeft <= 0) {
    throw normalizedError;
  }
  if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
    if (consumeRetry) {
      throw normalizedError;
    }
    options.signal?.throwIfAborted();
    return false;
  }
  if (!await options.shouldRetry(context)) {
    throw normalizedError;
  }
  if (!consumeRetry) {
    options.signal?.throwIfAborted();
    return false;
  }
  const delayTime = calculateDelay(retriesConsumed, options);
  const finalDelay = Math.min(delayTime, remainingTime);
  options.signal?.throwIfAborted();
  if (finalDelay > 0) {
    await new Promise((resolve, reject) => {
      const onAbort = () => {
        clearTimeout(timeoutToken);
        options.signal?.removeEventListener("abort", onAbort);
        reject(options.signal.reason);
      };
      const timeoutToken = setTimeout(() => {
        options.signal?.removeEventListener("abort", onAbort);
        resolve();
      }, finalDelay);
      if (options.unref) {
        timeoutToken.unref?.();
      }
      options.signal?.addEventListener("abort", onAbort, { once: true });
    });
  }
  options.signal?.throwIfAborted();
  return true;
}
async function pRetry(input, options = {}) {
  options = { ...options };
  validateRetries(options.retries);
  if (Object.hasOwn(options, "forever")) {
    throw new Error("The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.");
  }
  options.retries ??= 10;
  options.factor ??= 2;
  options.minTimeout ??= 1e3;
  options.maxTimeout ??= Number.POSITIVE_INFINITY;
  options.maxRetryTime ??= Number.POSITIVE_INFINITY;
  options.randomize ??= false;
  options.onFailedAttempt ??= () => {
  };
  options.shouldRetry ??= () => true;
  options.shouldConsumeRetry ??= () => true;
  validateNumberOption("factor", options.factor, { min: 0, allowInfinity: false });
  validateNumberOption("minTimeout", options.minTimeout, { min: 0, allowInfinity: false });
  validateNumberOption("maxTimeout", options.maxTimeout, { min: 0, allowInfinity: true });
  validateNumberOption("maxRetryTime", options.maxRetryTime, { min: 0, allowInfinity: true });
  if (!(options.factor > 0)) {
    options.factor = 1;
  }
  options.signal?.throwIfAborted();
  let attemptNumber = 0;
  let retriesConsumed = 0;
  const startTime = performance.now();
  while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
    attemptNumber++;
    try {
      options.signal?.throwIfAborted();
      const result = await input(attemptNumber);
      options.signal?.throwIfAborted();
      return result;
    } catch (error) {
      if (await onAttemptFailure({
        error,
        attemptNumber,
        retriesConsumed,
        startTime,
        options
      })) {
        retriesConsumed++;
      }
    }
  }
  throw new Error("Retry attempts exhausted without throwing an error.");
}

// src/retry/deadline.ts
async function withDeadline(service, ms, task) {
  const controller = new AbortController();
  let timer;
  const expired = new Promise((_resolve, reject) => {
    timer = setTimeout(() => {
      const message = `${service} did not answer within ${ms / 1e3} s. Try again later.`;
      const failure = new Failure("timeout", message);
      reject(failure);
      controller.abort(failure);
    }, ms);
  });
  try {
    return await Promise.race([expired, task(controller.signal)]);
  } finally {
    clearTimeout(timer);
  }
}

// src/retry/retry.ts
var DEFAULT_RETRY = {
  retries: 3,
  deadlineMs: 15e3,
  firstDelayMs: 200,
  longestWaitMs: 1e4
};
async function withRetries(service, policy, task, find) {
  async function attempt() {
    try {
      return await withDeadline(service, policy.deadlineMs, task);
    } catch (error) {
      if (!find || !hasCode(error, "timeout", "unavailable", "unexpected_response")) throw error;
      await sleep(policy.firstDelayMs);
      const found = await find().catch(() => Promise.reject(new AbortError(error)));
      if (found === void 0) throw error;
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
    }
  });
}
function parseRetryAfter(header) {
  if (!header) return void 0;
  const ms = /^\d+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? void 0 : Math.max(0, ms);
}
var PATIENT_RETRY = { ...DEFAULT_RETRY, longestWaitMs: 65e3 };

// src/contract/http-status.ts
function codeOfStatus(status) {
  if (status === 400 || status === 422) return "invalid_input";
  if (status === 401) return "unauthorized";
  if (status === 403) return "forbidden";
  if (status === 404 || status === 410) return "not_found";
  if (status === 409) return "conflict";
  if (status === 429) return "rate_limited";
  if (status === 408 || status === 504) return "timeout";
  return status >= 500 ? "unavailable" : "unexpected_response";
}

// src/remote/error-names.ts
var RECORD = "(change_?request|work_?item|feedback|report|issue|record|resource|entity|item)s?(_ids?)?";
var MISSING = "(not_?found|does_not_exist)";
var CREDENTIAL = "(token|api_key|credentials?|auth|authentication|authorization)";
var REJECTED = "(invalid|expired|revoked|missing|bad|unknown|no|required|failed|error|not_found)";
var KINDS = [
  ["not_found", `^(err(or)?_)?((${RECORD}_)?${MISSING}|(no_such|unknown)_${RECORD})(_error)?$`],
  ["forbidden", "scopes?|permissions?|forbidden|access_denied|not_authorized"],
  [
    "unauthorized",
    `unauthori[sz]ed|unauthenticated|not_authenticated|${REJECTED}_(\\w+_)?${CREDENTIAL}|${CREDENTIAL}_${REJECTED}`
  ],
  ["conflict", "conflict|already_(linked|attached|has)|idempotency_key_(reused|mismatch)"],
  ["rate_limited", "rate_?limit(ed)?|throttled|too_many_requests"],
  ["timeout", "e?timed?_?out|deadline_exceeded"],
  ["unavailable", "unavailable|overloaded|bad_gateway|(network|connection)_(error|failed)"],
  ["internal", "internal|server_error"],
  [
    "invalid_input",
    "invalid|validation|malformed|bad_request|missing_(required|field|argument|parameter)"
  ]
];
var PATTERNS = KINDS.map(([code, words]) => [code, new RegExp(`(^|_)(${words})(_|$)`)]);
function codeNamed(name) {
  if (typeof name !== "string" || !/^[\w.:-]{1,100}$/.test(name)) return void 0;
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[.:-]/g, "_").toLowerCase();
  return ERROR_CODES.find((code) => code === words) ?? PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}

// src/remote/read-error.ts
var PHRASES = [
  [/\bconflict\b/i, "conflict"],
  [/\bnot_found\b/i, "not_found"],
  [
    /\b(change.?request|feedback|report)( [\w"'-]+)?( was)?[ _](not[ _]found|does not exist)/i,
    "not_found"
  ],
  [/\b(no such|unknown) (change.?request|feedback|report)\b/i, "not_found"],
  [/\b(missing|insufficient|requires?|lacks)( [\w:-]+){0,2}[ _]scope/i, "forbidden"],
  [/\bunauthori[sz]ed\b/i, "unauthorized"],
  [/\bforbidden\b/i, "forbidden"],
  [/\brate.limit/i, "rate_limited"],
  [/\btimed out\b/i, "timeout"],
  [/\b(fetch failed|service unavailable|ECONN[A-Z]+)\b/i, "unavailable"]
];
function readError(body) {
  const outer = isRecord(body) ? body : { message: body };
  const { error } = outer;
  const own = isRecord(error) ? { ...outer, ...error } : outer;
  const fields = isRecord(own.data) && typeof own.code === "number" ? { ...own, ...own.data } : own;
  const named = typeof fields.code === "string" ? fields.code : void 0;
  const words = [error, fields.message].filter((word) => typeof word === "string").join(": ");
  const known = codeNamed(named) ?? codeNamed(error);
  if (known) return { code: known, text: words };
  const code = codeOfNumber(fields.status ?? fields.code) ?? (named === void 0 ? codeInProse(words) : void 0) ?? codeNamed(fields.type) ?? (fields.retryable === true ? "unavailable" : void 0);
  return { code, text: [named, words].filter(Boolean).join(": ") };
}
function codeOfNumber(status) {
  const isStatus = typeof status === "number" && status >= 400 && status < 600;
  return isStatus ? codeOfStatus(status) : void 0;
}
function codeInProse(text) {
  const start = text.slice(0, 1e3);
  const leading = codeNamed(/^[\w.-]+(?=:|$)/.exec(start)?.[0]);
  return leading ?? PHRASES.find(([phrase]) => phrase.test(start))?.[1];
}

export {
  AbortError,
  withDeadline,
  DEFAULT_RETRY,
  withRetries,
  parseRetryAfter,
  PATIENT_RETRY,
  codeOfStatus,
  readError
};
