import type { Context } from "hono";
import type { Logger } from "pino";
import { asFailure, type Failure } from "../../../core/contract/errors.js";
import { statusOf } from "../../../core/contract/http-status.js";

/** Gives the response a failure's status and headers, and logs what the operator has to cure. */
export function failWith(context: Context, log: Logger, error: unknown): Failure {
  const failure = asFailure(error);
  const status = statusOf(failure);
  // Never the path: those of the report form and the sign-in link are secrets.
  if (status >= 500) log.error({ code: failure.code }, failure.message);
  context.status(status);
  if (status === 401) context.header("www-authenticate", "Bearer");
  if (failure.retryAfterMs !== undefined) {
    context.header("retry-after", String(Math.ceil(failure.retryAfterMs / 1000)));
  }
  return failure;
}
