export { type GitHubApp, openGitHubApp } from "./github-app/index.js";
export { type ErrorCode, Failure } from "./contract/errors.js";
export type { ChangeRequest, Feedback, FeedbackKind, FeedbackStatus } from "./contract/records.js";
export type * from "./contract/public-types.js";
export { readReferences } from "./references/read.js";
export type { Ignored, IgnoreReason, Reading } from "./references/reading.js";
