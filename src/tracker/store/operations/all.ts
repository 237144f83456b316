// The implementation of each operation of the contract, under the same name.
export * from "./attachments.js";
export * from "./change-requests.js";
export * from "./feedback.js";
export * from "./get-change-request-context.js";
export * from "./get-full-text.js";
export * from "./history.js";
export * from "./list-unclaimed-feedback.js";
export * from "./record-pull-request.js";
export * from "./triage.js";
