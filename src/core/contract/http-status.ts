import { type ErrorCode, type Failure, TooLarge } from "./errors.js";

const HTTP_STATUS = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  rate_limited: 429,
  internal: 500,
  unexpected_response: 502,
  unavailable: 503,
  timeout: 504,
} as const satisfies Record<ErrorCode, number>;

/** The status with which we answer a failure. */
export const statusOf = (failure: Failure) =>
  failure instanceof TooLarge ? 413 : HTTP_STATUS[failure.code];

/** What another service's failing status means to us. */
export function codeOfStatus(status: number): ErrorCode {
  if (status === 400 || status === 422) return "invalid_input";
  if (status === 401) return "unauthorized";
  if (status === 403) return "forbidden";
  if (status === 404 || status === 410) return "not_found";
  if (status === 409) return "conflict";
  if (status === 429) return "rate_limited";
  if (status === 408 || status === 504) return "timeout";
  return status >= 500 ? "unavailable" : "unexpected_response";
}
