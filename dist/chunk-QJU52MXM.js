import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  iso_exports
} from "./chunk-XUI7LM5X.js";
import {
  _enum,
  array,
  boolean,
  guid,
  int,
  object,
  string
} from "./chunk-PEGJRCJP.js";

// src/core/contract/records.ts
var FEEDBACK_KINDS = ["bug", "feedback"];
var FEEDBACK_STATUSES = ["open", "confirmed", "fixed", "closed"];
var CHANGE_REQUEST_STATUSES = ["open", "pr_linked"];
var STAGES = [
  "waiting",
  "in_review",
  "abandoned",
  "merged",
  "reverted",
  "released",
  "withdrawn"
];
var FOLLOW_UP_KINDS = ["replacement", "beside", "part"];
var UNRESOLVED_STATUSES = ["open", "confirmed"];
function recordSchemas() {
  const times = { createdAt: iso_exports.datetime(), updatedAt: iso_exports.datetime() };
  const progress = {
    pullRequestUrl: string().nullable(),
    stage: _enum(STAGES),
    releasedIn: string().nullable()
  };
  return {
    feedback: object({
      id: guid(),
      kind: _enum(FEEDBACK_KINDS),
      status: _enum(FEEDBACK_STATUSES),
      title: string(),
      description: string(),
      stepsToReproduce: string(),
      expectedResult: string(),
      actualResult: string(),
      appVersion: string(),
      deviceInfo: string(),
      ...times
    }),
    changeRequest: object({
      id: guid(),
      title: string(),
      instructions: string(),
      acceptanceCriteria: string(),
      issueIds: array(guid()),
      status: _enum(CHANGE_REQUEST_STATUSES),
      ...progress,
      followUpOf: guid().nullable(),
      followUpKind: _enum(FOLLOW_UP_KINDS).nullable(),
      followUps: array(
        object({ id: guid(), followUpKind: _enum(FOLLOW_UP_KINDS), ...progress })
      ),
      ...times
    }),
    screenshot: object({
      id: guid(),
      issueId: guid(),
      width: int(),
      height: int(),
      bytes: int(),
      createdAt: times.createdAt
    }),
    screenshotIds: array(object({ id: guid(), issueId: guid() })),
    log: object({ id: guid(), issueId: guid(), name: string(), bytes: int() }),
    page: { total: int().min(0), limit: int().min(0), offset: int().min(0) },
    retrieval: object({
      retrieved_at: string(),
      partial: boolean(),
      warnings: array(object({ source: string(), error: string() }))
    })
  };
}
var BODY_FIELDS = [
  "description",
  "stepsToReproduce",
  "expectedResult",
  "actualResult",
  "appVersion",
  "deviceInfo"
];
var REPORT_FIELDS = [
  "id",
  "kind",
  "status",
  "title",
  ...BODY_FIELDS,
  "createdAt",
  "updatedAt"
];
function pullRequestLine(changeRequestId) {
  return `OpenTester: ${changeRequestId}`;
}

export {
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES,
  STAGES,
  FOLLOW_UP_KINDS,
  UNRESOLVED_STATUSES,
  recordSchemas,
  BODY_FIELDS,
  REPORT_FIELDS,
  pullRequestLine
};
