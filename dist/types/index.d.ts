export { type GitHubApp, openGitHubApp } from "./apps/github-app/host/index.js";
export { type ErrorCode, Failure } from "./core/contract/errors.js";
export type { ChangeRequest, Feedback, FeedbackKind, FeedbackStatus, } from "./core/contract/records.js";
export type * from "./core/contract/operations/public-types.js";
export { readReferences } from "./core/references/read.js";
export type { BodyReferences as Reading, Ignored, IgnoreReason, } from "./core/references/reading.js";
