import { randomUUID } from "node:crypto";
import { workOn } from "../../support/trackers.js";

const ID = "abcdef00-0000-4000-8000-000000000001";
const work = (fields) => ["createChangeRequest", workOn([{ id: ID }], fields)];

/** The message, the method and its input. */
export const BAD_INPUT = [
  [/Unknown field "state"\. The fields are: kind, status/, "listFeedback", { state: "open" }],
  [/kind must be one of: bug, feedback/, "listFeedback", { kind: "Bug" }],
  [/limit must be a whole number from 1 to 50/, "listFeedback", { limit: 0 }],
  [/limit must be a whole number from 1 to 50/, "listFeedback", { limit: 51 }],
  [/limit must be a whole number from 1 to 50/, "listFeedback", { limit: 1.5 }],
  [/limit must be a whole number from 1 to 50/, "listFeedback", { limit: "5" }],
  [/offset must be a whole number from 0 to 100000/, "listChangeRequests", { offset: -1 }],
  [/offset must be a whole number from 0 to 100000/, "listChangeRequests", { offset: 100_001 }],
  [/Unknown field "status"/, "listChangeRequests", { status: "open" }],
  [/issueId is required/, "getFeedback", {}],
  [/changeRequestId must be a UUID/, "getChangeRequest", { changeRequestId: `${ID}\n` }],
  [/url must have the form/, "attachPullRequest", { changeRequestId: ID, url: "#12" }],
  [/title must not be empty/, ...work({ title: " \n" })],
  [/title must be at most 160/, ...work({ title: "x".repeat(161) })],
  [/title must not hold NUL/, ...work({ title: "a\0b" })],
  [/instructions must not hold NUL or half/, ...work({ instructions: "a\ud83d" })],
  [/instructions must be at most 10000/, ...work({ instructions: "x".repeat(10_001) })],
  [/acceptanceCriteria must be at most/, ...work({ acceptanceCriteria: "x".repeat(10_001) })],
  [/acceptanceCriteria must be of type string/, ...work({ acceptanceCriteria: null })],
  [/issueIds is required/, ...work({ issueIds: undefined })],
  [/issueIds must hold 1 to 20/, ...work({ issueIds: [] })],
  [
    /issueIds must hold 1 to 20/,
    ...work({ issueIds: Array.from({ length: 21 }, () => randomUUID()) }),
  ],
  [/issueIds must not name a report twice/, ...work({ issueIds: [ID, ID.toUpperCase()] })],
  [/issueIds\.0 must be a UUID/, ...work({ issueIds: ["1"] })],
  [/clientRequestId must be a UUID/, ...work({ clientRequestId: "retry-1" })],
];
