import type * as z from "zod";
import type { LocalInput, Operation } from "../operation.js";
import { addLog, addScreenshot, deleteScreenshot, getScreenshot } from "./attachments.js";
import {
  attachPullRequest,
  createChangeRequest,
  getChangeRequest,
  getChangeRequestContext,
  listChangeRequests,
  updateChangeRequest,
} from "./change-requests.js";
import {
  addFeedback,
  createStatusLink,
  getFeedback,
  listFeedback,
  setFeedbackStatus,
} from "./feedback.js";
import { getHistory, recordHistory, recordPullRequest } from "./fixes.js";
import { getFullText } from "./get-full-text.js";
import { claimFeedback, listUnclaimedFeedback, searchFeedback, updateFeedback } from "./triage.js";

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
  recordPullRequest,
  getHistory,
  recordHistory,
  addFeedback,
  setFeedbackStatus,
  addScreenshot,
  addLog,
  deleteScreenshot,
  createStatusLink,
};

export type Operations = typeof OPERATIONS;
export type Method = keyof Operations;

/** What an operation's implementation is given, after the checks and defaults. */
export type Checked<M extends Method> = z.output<LocalInput<Operations[M]>>;

export const ALL_OPERATIONS = Object.entries(OPERATIONS) as [Method, Operation][];
