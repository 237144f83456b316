import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parseRepository
} from "./chunk-6U5YKXFC.js";
import {
  iso_exports
} from "./chunk-XUI7LM5X.js";
import {
  requiredText,
  text
} from "./chunk-OPVZSNON.js";
import {
  _enum,
  object,
  strictObject,
  string,
  unknown
} from "./chunk-PEGJRCJP.js";

// src/core/contract/open-pull-request.ts
var REPOSITORY_LINK_FORM = "projects/*/locations/*/connections/*/gitRepositoryLinks/*";
var PART = String.raw`[A-Za-z\d][\w.~-]*`;
var REPOSITORY_LINK = new RegExp(
  `^projects/(?:${PART}:)?${PART}/locations/${PART}/connections/${PART}/gitRepositoryLinks/${PART}$`
);
var LONGEST_NAME = 512;
var isCommitSha = (ref2) => /^(?:[\da-f]{40}|[\da-f]{64})$/i.test(ref2);
var name = string().refine(
  (value) => value.length <= LONGEST_NAME && (REPOSITORY_LINK.test(value) || !!parseRepository(value)),
  `must be OWNER/REPO or ${REPOSITORY_LINK_FORM}, and not a URL`
);
var ref = requiredText(255).refine(
  (value) => !/[\s\p{Cc}~^?*[\\]|\.\./u.test(value),
  "must be a name that Git takes for a branch"
);
var PULL_REQUEST_FIELDS = [
  "id",
  "title",
  "body",
  "headRef",
  "baseRef",
  "author",
  "createTime",
  "updateTime",
  "mergeTime",
  "closeTime",
  "declineTime",
  "state",
  "mergeability",
  "htmlUrl"
];
var ignored = unknown().optional().meta({ type: "string" });
var openPullRequestInput = strictObject({
  name,
  pullRequest: strictObject({
    ...Object.fromEntries(PULL_REQUEST_FIELDS.map((field) => [field, ignored])),
    title: requiredText(256).describe("1-256 characters"),
    body: text(65536).default("").describe("At most 65536 characters"),
    headRef: ref.describe("The pushed branch with the changes"),
    baseRef: ref.describe("The branch to merge into")
  }).transform(({ title, body, headRef, baseRef }) => ({ title, body, headRef, baseRef })).describe("Only title, body, headRef and baseRef are read")
});
var optionalTime = iso_exports.datetime({ offset: true }).transform((time) => time.endsWith("Z") ? time : new Date(time).toISOString()).nullish().transform((time) => time ?? void 0);
var openedPullRequest = object({
  id: string(),
  title: string().default(""),
  body: string().default(""),
  headRef: string().default(""),
  baseRef: string().default(""),
  author: string().default(""),
  createTime: optionalTime,
  updateTime: optionalTime,
  mergeTime: optionalTime,
  closeTime: optionalTime,
  declineTime: optionalTime,
  state: _enum(["OPEN", "CLOSED", "MERGED", "DECLINED", "STATE_UNSPECIFIED"]).catch("STATE_UNSPECIFIED"),
  mergeability: _enum(["MERGEABLE", "CONFLICTING", "COMPUTING", "MERGEABILITY_UNSPECIFIED"]).catch("MERGEABILITY_UNSPECIFIED"),
  htmlUrl: string().default("")
});

export {
  REPOSITORY_LINK_FORM,
  isCommitSha,
  PULL_REQUEST_FIELDS,
  openPullRequestInput,
  optionalTime,
  openedPullRequest
};
