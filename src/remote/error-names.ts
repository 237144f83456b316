import { ERROR_CODES, type ErrorCode } from "../contract/errors.js";

const RECORD =
  "(change_?request|work_?item|feedback|report|issue|record|resource|entity|item)s?(_ids?)?";
const MISSING = "(not_?found|does_not_exist)";
const CREDENTIAL = "(token|api_key|credentials?|auth|authentication|authorization)";
const REJECTED = "(invalid|expired|revoked|missing|bad|unknown|no|required|failed|error|not_found)";

// OpenTester documents only `conflict`, so other names are read by their words. The first row that
// matches decides. Only a record is `not_found`: a missing tool, route or app is a wrong set-up.
const KINDS: [ErrorCode, string][] = [
  ["not_found", `^(err(or)?_)?((${RECORD}_)?${MISSING}|(no_such|unknown)_${RECORD})(_error)?$`],
  ["forbidden", "scopes?|permissions?|forbidden|access_denied|not_authorized"],
  [
    "unauthorized",
    `unauthori[sz]ed|unauthenticated|not_authenticated|${REJECTED}_(\\w+_)?${CREDENTIAL}|${CREDENTIAL}_${REJECTED}`,
  ],
  ["conflict", "conflict|already_(linked|attached|has)|idempotency_key_(reused|mismatch)"],
  ["rate_limited", "rate_?limit(ed)?|throttled|too_many_requests"],
  ["timeout", "e?timed?_?out|deadline_exceeded"],
  ["unavailable", "unavailable|overloaded|bad_gateway|(network|connection)_(error|failed)"],
  ["internal", "internal|server_error"],
  [
    "invalid_input",
    "invalid|validation|malformed|bad_request|missing_(required|field|argument|parameter)",
  ],
];
const PATTERNS = KINDS.map(([code, words]) => [code, new RegExp(`(^|_)(${words})(_|$)`)] as const);

/** What an error's name means, be it `missing_scope`, `MISSING-SCOPE` or `MissingScopeError`. */
export function codeNamed(name: unknown): ErrorCode | undefined {
  if (typeof name !== "string" || !/^[\w.:-]{1,100}$/.test(name)) return undefined;
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[.:-]/g, "_").toLowerCase();
  return (
    ERROR_CODES.find((code) => code === words) ??
    PATTERNS.find(([, pattern]) => pattern.test(words))?.[0]
  );
}
