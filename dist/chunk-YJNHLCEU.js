import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES
} from "./chunk-QJU52MXM.js";
import {
  PULL_REQUEST_URL_FORM,
  parsePullRequestUrl,
  parseRepository,
  pullRequestUrl
} from "./chunk-6U5YKXFC.js";
import {
  iso_exports
} from "./chunk-XUI7LM5X.js";
import {
  integer,
  requiredText,
  text,
  uuid
} from "./chunk-OPVZSNON.js";
import {
  NEVER,
  _enum,
  array,
  preprocess,
  strictObject,
  string
} from "./chunk-PEGJRCJP.js";

// src/core/contract/inputs.ts
var LONGEST_TITLE = 160;
var LONGEST_TEXT = 1e4;
var MOST_REPORTS = 20;
var LARGEST_PAGE = 50;
var LARGEST_OFFSET = 1e5;
var pageRange = {
  limit: integer(1, LARGEST_PAGE).default(20).describe("1-50, default 20"),
  offset: integer(0, LARGEST_OFFSET).default(0).describe("0-100000, default 0")
};
var kind = _enum(FEEDBACK_KINDS);
var status = _enum(FEEDBACK_STATUSES);
var issueId = uuid().describe("A report's UUID");
var changeRequestId = uuid().describe("A change request's UUID");
var optionalText = text(LONGEST_TEXT).default("");
var someReports = `must hold 1 to ${MOST_REPORTS} report IDs`;
var issueIds = preprocess(
  // zod checks every item before the length, and one too many is enough to refuse.
  (ids) => Array.isArray(ids) ? ids.slice(0, MOST_REPORTS + 1) : ids,
  array(uuid()).min(1, someReports).max(MOST_REPORTS, someReports).refine((ids) => new Set(ids).size === ids.length, "must not name a report twice")
);
var url = string().transform((value, context) => {
  const ref = parsePullRequestUrl(value);
  if (ref) return pullRequestUrl(ref);
  context.addIssue(
    `must have the form ${PULL_REQUEST_URL_FORM}, with no port, credentials, query, fragment or further path`
  );
  return NEVER;
}).describe(`${PULL_REQUEST_URL_FORM}, at most 2048 characters`);
var time = iso_exports.datetime({ offset: true }).transform((value) => new Date(value).toISOString());
var gitHubNumber = integer(1, Number.MAX_SAFE_INTEGER);
var repository = string().refine((name) => name.length <= 256 && !!parseRepository(name), "must be OWNER/REPO").toLowerCase();
var refName = requiredText(255);
var addFeedbackInput = strictObject({
  kind: kind.default("bug"),
  title: requiredText(LONGEST_TITLE),
  description: optionalText,
  stepsToReproduce: optionalText,
  expectedResult: optionalText,
  actualResult: optionalText,
  appVersion: optionalText,
  deviceInfo: optionalText
});
var screenshotId = uuid().describe("A screenshot's UUID");

export {
  LONGEST_TITLE,
  LONGEST_TEXT,
  MOST_REPORTS,
  LARGEST_PAGE,
  LARGEST_OFFSET,
  pageRange,
  kind,
  status,
  issueId,
  changeRequestId,
  optionalText,
  issueIds,
  url,
  time,
  gitHubNumber,
  repository,
  refName,
  addFeedbackInput,
  screenshotId
};
