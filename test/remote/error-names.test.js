import { readError } from "../../src/remote/read-error.js";

const NAMES = {
  not_found:
    "change_request_not_found CHANGE-REQUEST-NOT-FOUND ChangeRequestNotFoundError feedback.not_found work_item_not_found no_such_change_request unknown_issue_id report_does_not_exist NotFound",
  forbidden:
    "missing_scope insufficient_scope scope_required invalid_scope token_missing_scope PERMISSION_DENIED AccessDenied",
  unauthorized:
    "invalid_token token_expired token_not_found invalid_api_key expired_access_token missing_authorization authentication_required UNAUTHENTICATED",
  conflict: "pull_request_already_attached already_linked idempotency_conflict",
  rate_limited: "rate_limit_exceeded RateLimitError too_many_requests",
  timeout: "gateway_timeout ETIMEDOUT DEADLINE_EXCEEDED",
  unavailable: "service_unavailable network_error overloaded_error",
  internal: "internal_error INTERNAL_SERVER_ERROR",
  invalid_input: "invalid_pull_request_url validation_failed bad_request invalid_argument",
};

test.each(Object.entries(NAMES))("the names that mean %s", (kind, names) => {
  for (const name of names.split(" ")) {
    const shapes = [{ error: { code: name, message: "No" } }, { error: name }, `${name}: no`];
    for (const body of shapes) expect([body, readError(body).code]).toEqual([body, kind]);
  }
});

test.each([
  ...["tool", "route", "method", "session", "app", "repository"].map((what) => `${what}_not_found`),
  "quota_exceeded",
  "microscope",
  "locked",
])("%s is of no evident kind", (name) => {
  expect(readError({ error: { code: name } }).code).toBeUndefined();
});

test.each([
  ["Error: change_request_not_found", "not_found"],
  ["Change request 3f2a9c1e does not exist", "not_found"],
  ["No such change request", "not_found"],
  ["This token is missing the work-items:write scope", "forbidden"],
  ["Page not found", undefined],
  ["The scope of this change is too wide", undefined],
])("the sentence '%s' means %s", (sentence, kind) => {
  expect(readError(sentence).code).toBe(kind);
});
