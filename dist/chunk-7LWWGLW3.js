import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ERROR_CODES,
  codeOfStatus,
  isRecord
} from "./chunk-XC4ZPBWL.js";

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
  readError
};
