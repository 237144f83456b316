import type * as z from "zod";
import type { LocalInput, Operation } from "./operation.js";
import { addFeedback } from "./operations/add-feedback.js";
import { addScreenshot } from "./operations/add-screenshot.js";
import { attachPullRequest } from "./operations/attach-pull-request.js";
import { claimFeedback } from "./operations/claim-feedback.js";
import { completeChangeRequest } from "./operations/complete-change-request.js";
import { createChangeRequest } from "./operations/create-change-request.js";
import { createStatusLink } from "./operations/create-status-link.js";
import { deleteScreenshot } from "./operations/delete-screenshot.js";
import { getChangeRequest } from "./operations/get-change-request.js";
import { getChangeRequestContext } from "./operations/get-change-request-context.js";
import { getFeedback } from "./operations/get-feedback.js";
import { getFullText } from "./operations/get-full-text.js";
import { getScreenshot } from "./operations/get-screenshot.js";
import { listChangeRequests } from "./operations/list-change-requests.js";
import { listFeedback } from "./operations/list-feedback.js";
import { listPullRequests } from "./operations/list-pull-requests.js";
import { listUnclaimedFeedback } from "./operations/list-unclaimed-feedback.js";
import { recordPullRequest } from "./operations/record-pull-request.js";
import { recordRelease } from "./operations/record-release.js";
import { searchFeedback } from "./operations/search-feedback.js";
import { setFeedbackStatus } from "./operations/set-feedback-status.js";
import { updateChangeRequest } from "./operations/update-change-request.js";
import { updateFeedback } from "./operations/update-feedback.js";

/** Every operation by its method's name, in the order in which tools and docs list them. */
export const OPERATIONS = {
  listFeedback,
  getFeedback,
  createChangeRequest,
  listChangeRequests,
  getChangeRequest,
  attachPullRequest,
  getChangeRequestContext,
  listUnclaimedFeedback,
  searchFeedback,
  claimFeedback,
  updateFeedback,
  updateChangeRequest,
  getFullText,
  getScreenshot,
  completeChangeRequest,
  recordPullRequest,
  listPullRequests,
  recordRelease,
  addFeedback,
  setFeedbackStatus,
  addScreenshot,
  deleteScreenshot,
  createStatusLink,
};

export type Operations = typeof OPERATIONS;
export type Method = keyof Operations;

/** What an operation's implementation is given, after the checks and defaults. */
export type Checked<M extends Method> = z.output<LocalInput<Operations[M]>>;

export const ALL_OPERATIONS = Object.entries(OPERATIONS) as [Method, Operation][];
