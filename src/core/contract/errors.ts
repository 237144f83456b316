import { redact } from "../text/redact.js";

export const ERROR_CODES = [
  "invalid_input",
  "unauthorized",
  "forbidden",
  "not_found",
  "conflict",
  "rate_limited",
  "timeout",
  "unavailable",
  "unexpected_response",
  "internal",
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

const TRANSIENT: readonly ErrorCode[] = ["rate_limited", "timeout", "unavailable"];

export interface FailureOptions {
  /** A remote tracker's own words. They may be private, so they are kept out of `message`. */
  trackerText?: string | undefined;
  /** How long the other side asked us to wait. */
  retryAfterMs?: number | undefined;
  cause?: unknown;
}

/** Every error that we expect. Its message names the cause and the next step, and no secret. */
export class Failure extends Error {
  readonly code: ErrorCode;
  readonly retryable: boolean;
  readonly trackerText: string | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(code: ErrorCode, message: string, options: FailureOptions = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.retryable = TRANSIENT.includes(code);
    this.trackerText = options.trackerText;
    this.retryAfterMs = options.retryAfterMs;
  }

  /** The message with the tracker's words, for a reader who has access to the tracker. */
  get fullMessage(): string {
    return this.trackerText
      ? `${this.message} The tracker said: ${this.trackerText}`
      : this.message;
  }
}

/** A wrong argument or setting. The CLI exits with 2 for these. */
export class InputError extends Failure {
  constructor(message: string) {
    super("invalid_input", message);
  }
}

/** A request whose body is past its limit. */
export class TooLarge extends InputError {}

/** The message of anything thrown, such as a library's or the system's error. */
export function messageOf(error: unknown): string {
  const { message, code } = Object(error) as { message?: string; code?: string };
  return redact(message || (code ?? String(error)));
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const message = `Unexpected error: ${messageOf(error)}. If it happens again, report it as a bug.`;
  return new Failure("internal", message, { cause: error });
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is Failure {
  return error instanceof Failure && codes.includes(error.code);
}

/** For `catch`, where a missing record is an answer. */
export function unlessMissing(error: unknown): undefined {
  if (hasCode(error, "not_found")) return undefined;
  throw error;
}

/** The error as tools and the REST API return it. */
export function errorBody(error: unknown) {
  const { code, fullMessage, retryable } = asFailure(error);
  return { error: { code, message: fullMessage, retryable } };
}
