import type * as internal from "./tracker.js";
import type { AnyChangeRequest, AnyFeedback, Input } from "./tracker.js";
export type { AnyChangeRequest, AnyFeedback, Page, TOOL_SCOPES } from "./tracker.js";
export type ListFeedbackInput = Input<"listFeedback">;
export type GetFeedbackInput = Input<"getFeedback">;
export type CreateChangeRequestInput = Input<"createChangeRequest">;
export type ListChangeRequestsInput = Input<"listChangeRequests">;
export type GetChangeRequestInput = Input<"getChangeRequest">;
export type AttachPullRequestInput = Input<"attachPullRequest">;
export type ListUnclaimedFeedbackInput = Input<"listUnclaimedFeedback">;
/** The published type is a fixed list, so that a new operation breaks no one's implementation. */
export interface Tracker<Report = AnyFeedback, Request = AnyChangeRequest> extends Pick<internal.Tracker<Report, Request>, "description" | "listFeedback" | "getFeedback" | "createChangeRequest" | "listChangeRequests" | "getChangeRequest" | "attachPullRequest"> {
    listUnclaimedFeedback?(input: ListUnclaimedFeedbackInput): Promise<internal.Page & {
        feedback: Report[];
    }>;
}
export interface OpenTracker extends Tracker {
    close(): Promise<void>;
}
