import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/text/redact.ts
var SHORTEST_SECRET = 6;
function redact(text, secrets = []) {
  return secrets.filter((secret) => secret !== void 0 && secret.length >= SHORTEST_SECRET).flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)]).sort((a, b) => b.length - a.length).reduce((rest, secret) => rest.replaceAll(secret, "***"), text).replace(
    /:\/\/[^\s"'<>]+/g,
    (url) => url.replace(/^:\/\/[^/]*@/, "://").replace(/\?.+/, "?***")
  );
}

// src/core/contract/errors.ts
var ERROR_CODES = [
  "invalid_input",
  "unauthorized",
  "forbidden",
  "not_found",
  "conflict",
  "rate_limited",
  "timeout",
  "unavailable",
  "unexpected_response",
  "internal"
];
var TRANSIENT = ["rate_limited", "timeout", "unavailable"];
var Failure = class extends Error {
  code;
  retryable;
  trackerText;
  retryAfterMs;
  constructor(code, message, options = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.retryable = TRANSIENT.includes(code);
    this.trackerText = options.trackerText;
    this.retryAfterMs = options.retryAfterMs;
  }
  /** The message with the tracker's words, for a reader who has access to the tracker. */
  get fullMessage() {
    return this.trackerText ? `${this.message} The tracker said: ${this.trackerText}` : this.message;
  }
};
var InputError = class extends Failure {
  constructor(message) {
    super("invalid_input", message);
  }
};
var TooLarge = class extends InputError {
};
function messageOf(error) {
  const { message, code } = Object(error);
  return redact(message || (code ?? String(error)));
}
function asFailure(error) {
  if (error instanceof Failure) return error;
  const message = `Unexpected error: ${messageOf(error)}. If it happens again, report it as a bug.`;
  return new Failure("internal", message, { cause: error });
}
function hasCode(error, ...codes) {
  return error instanceof Failure && codes.includes(error.code);
}
function unlessMissing(error) {
  if (hasCode(error, "not_found")) return void 0;
  throw error;
}
function errorBody(error) {
  const { code, fullMessage, retryable } = asFailure(error);
  return { error: { code, message: fullMessage, retryable } };
}

export {
  redact,
  ERROR_CODES,
  Failure,
  InputError,
  TooLarge,
  messageOf,
  asFailure,
  hasCode,
  unlessMissing,
  errorBody
};
