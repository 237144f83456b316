// The implementation of each operation in contract/operations.ts, under the same name.
export { addFeedback } from "./operations/add-feedback.js";
export { attachPullRequest } from "./operations/attach-pull-request.js";
export { completeChangeRequest } from "./operations/complete-change-request.js";
export { createChangeRequest } from "./operations/create-change-request.js";
export { getChangeRequest } from "./operations/get-change-request.js";
export { getChangeRequestContext } from "./operations/get-change-request-context.js";
export { getFeedback } from "./operations/get-feedback.js";
export { listChangeRequests } from "./operations/list-change-requests.js";
export { listFeedback } from "./operations/list-feedback.js";
export { listPullRequests } from "./operations/list-pull-requests.js";
export { listUnclaimedFeedback } from "./operations/list-unclaimed-feedback.js";
export { recordPullRequest } from "./operations/record-pull-request.js";
export { recordRelease } from "./operations/record-release.js";
export { setFeedbackStatus } from "./operations/set-feedback-status.js";
