import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  TooLarge
} from "./chunk-WOOIL2WA.js";

// src/core/contract/http-status.ts
var HTTP_STATUS = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  rate_limited: 429,
  internal: 500,
  unexpected_response: 502,
  unavailable: 503,
  timeout: 504
};
var statusOf = (failure) => failure instanceof TooLarge ? 413 : HTTP_STATUS[failure.code];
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

export {
  statusOf,
  codeOfStatus
};
