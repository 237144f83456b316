import type { ErrorCode } from "../contract/errors.js";
import { codeOfStatus } from "../contract/http-status.js";
import { isRecord } from "../text/json.js";
import { codeNamed } from "./error-names.js";

// Prose is believed only where it is plain: "Not found" alone may be about a route or a tool.
const PHRASES: [RegExp, ErrorCode][] = [
  [/\bconflict\b/i, "conflict"],
  [/\bnot_found\b/i, "not_found"],
  [
    /\b(change.?request|feedback|report)( [\w"'-]+)?( was)?[ _](not[ _]found|does not exist)/i,
    "not_found",
  ],
  [/\b(no such|unknown) (change.?request|feedback|report)\b/i, "not_found"],
  [/\b(missing|insufficient|requires?|lacks)( [\w:-]+){0,2}[ _]scope/i, "forbidden"],
  [/\bunauthori[sz]ed\b/i, "unauthorized"],
  [/\bforbidden\b/i, "forbidden"],
  [/\brate.limit/i, "rate_limited"],
  [/\btimed out\b/i, "timeout"],
  [/\b(fetch failed|service unavailable|ECONN[A-Z]+)\b/i, "unavailable"],
];

export interface RemoteError {
  /** Absent when the tracker gave none that we know. */
  code: ErrorCode | undefined;
  /** The tracker's own words, neither redacted nor shortened. */
  text: string;
}

/** Reads `{error: {code, message}}`, `{error: "code or text"}`, `{code, message}` or plain text. */
export function readError(body: unknown): RemoteError {
  const outer = isRecord(body) ? body : { message: body };
  const { error } = outer;
  const own = isRecord(error) ? { ...outer, ...error } : outer;
  // A JSON-RPC error's code is a number, so its name is in `data`.
  const fields = isRecord(own.data) && typeof own.code === "number" ? { ...own, ...own.data } : own;
  const named = typeof fields.code === "string" ? fields.code : undefined;
  const words = [error, fields.message].filter((word) => typeof word === "string").join(": ");
  const known = codeNamed(named) ?? codeNamed(error);
  if (known) return { code: known, text: words };
  const code =
    codeOfNumber(fields.status ?? fields.code) ??
    (named === undefined ? codeInProse(words) : undefined) ??
    codeNamed(fields.type) ??
    (fields.retryable === true ? "unavailable" : undefined);
  return { code, text: [named, words].filter(Boolean).join(": ") };
}

function codeOfNumber(status: unknown): ErrorCode | undefined {
  const isStatus = typeof status === "number" && status >= 400 && status < 600;
  return isStatus ? codeOfStatus(status) : undefined;
}

function codeInProse(text: string): ErrorCode | undefined {
  const start = text.slice(0, 1000);
  const leading = codeNamed(/^[\w.-]+(?=:|$)/.exec(start)?.[0]);
  return leading ?? PHRASES.find(([phrase]) => phrase.test(start))?.[1];
}
