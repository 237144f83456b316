import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readChangeRequests
} from "./chunk-XZJJI7X2.js";
import {
  readPages
} from "./chunk-A4VBM2O6.js";
import {
  waitingFields
} from "./chunk-SDM7GVBK.js";
import {
  withReportsThatFit
} from "./chunk-2VPO6ZQD.js";
import {
  reportId
} from "./chunk-UM6MDNWV.js";
import "./chunk-IX3F42CE.js";
import {
  OPERATIONS,
  UNRESOLVED_STATUSES,
  parseInput
} from "./chunk-XC4ZPBWL.js";

// src/context/unclaimed-feedback.ts
async function unclaimedFeedback(tracker, input) {
  const query = parseInput(OPERATIONS.listUnclaimedFeedback.input, input);
  const { feedback, total, waiting, warnings } = await compareLists(tracker, query);
  const reports = feedback.map((report) => [reportId(report), report]);
  const page = { total, limit: query.limit, offset: query.offset };
  return withReportsThatFit(
    { ...page, ...waitingFields(waiting, waiting.length) },
    reports,
    warnings
  );
}
async function compareLists(tracker, { kind, limit, offset }) {
  const [requests, lists] = await Promise.all([
    readChangeRequests(tracker),
    readUnresolved(tracker, kind)
  ]);
  const covered = new Set(requests.items.flatMap(({ issueIds }) => issueIds));
  const byId = new Map(lists.flatMap(({ items }) => items.map((item) => [reportId(item), item])));
  const unclaimed = [...byId].filter(([id]) => !covered.has(id)).map(([, report]) => report);
  const { warnings } = requests;
  for (const { status, items } of lists.filter(({ complete }) => !complete)) {
    const error = `too_many: Only the newest ${items.length} ${status} reports were read. Read on with list_feedback at that status and offset ${items.length}.`;
    warnings.push({ source: "feedback", error });
  }
  const feedback = newestFirst(unclaimed).slice(offset, offset + limit);
  const waiting = requests.items.filter(({ pullRequestUrl }) => pullRequestUrl === null);
  return { feedback, total: unclaimed.length, waiting, warnings };
}
function readUnresolved(tracker, kind) {
  return Promise.all(
    UNRESOLVED_STATUSES.map(async (status) => {
      const list = await readPages(async (range) => {
        const { feedback, total } = await tracker.listFeedback({ kind, status, ...range });
        return [feedback, total];
      });
      return { status, ...list };
    })
  );
}
function newestFirst(reports) {
  const time = (report) => "createdAt" in report && typeof report.createdAt === "string" && Date.parse(report.createdAt) || 0;
  return reports.toSorted((a, b) => time(b) - time(a));
}
export {
  unclaimedFeedback
};
