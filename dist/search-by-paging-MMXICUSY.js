import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readChangeRequests,
  textIn
} from "./chunk-XZJJI7X2.js";
import {
  readPages
} from "./chunk-A4VBM2O6.js";
import {
  asCandidate,
  bestMatches,
  countTerms,
  searchResult,
  searchRow
} from "./chunk-ZS2UHZAA.js";
import {
  reportId,
  warningOf
} from "./chunk-UM6MDNWV.js";
import "./chunk-IX3F42CE.js";
import {
  FEEDBACK_STATUSES,
  OPERATIONS,
  parseInput
} from "./chunk-XC4ZPBWL.js";

// src/context/search-by-paging.ts
var NOT_IN_BODY = ["id", "kind", "status", "title", "createdAt", "updatedAt"];
async function searchByPaging(tracker, input) {
  const { query, similarTo, status, limit } = parseInput(OPERATIONS.searchFeedback.input, input);
  const example = similarTo ? candidateOf((await tracker.getFeedback({ issueId: similarTo })).feedback, similarTo) : void 0;
  const [reports, requests] = await Promise.all([
    readCandidates(tracker, status),
    // The matches are of use without their change requests.
    readChangeRequests(tracker).catch((error) => ({
      items: [],
      warnings: [warningOf("changeRequests", error)]
    }))
  ]);
  const found = bestMatches({ query, example }, reports.items, countTerms(reports.items));
  const rows = found.slice(0, limit).map((report) => ({
    ...searchRow(report, query),
    duplicateOf: null,
    // Such a tracker does not follow a pull request, so there is no stage and no version.
    changeRequests: requests.items.filter(({ issueIds }) => issueIds.includes(report.id)).map(({ id, pullRequestUrl }) => ({ changeRequestId: id, pullRequestUrl }))
  }));
  return searchResult(rows, [...reports.warnings, ...requests.warnings]);
}
async function readCandidates(tracker, wanted) {
  const lists = await Promise.all(
    (wanted ? [wanted] : FEEDBACK_STATUSES).map(async (status) => {
      const { items, complete } = await readPages(async (range) => {
        const { feedback, total } = await tracker.listFeedback({ status, ...range });
        return [feedback.map((one) => ({ ...candidateOf(one, reportId(one)), status })), total];
      });
      const error = `too_many: Only the newest ${items.length} ${status} reports were searched. Read on with list_feedback at that status and offset ${items.length}.`;
      return { items, warnings: complete ? [] : [{ source: "feedback", error }] };
    })
  );
  const byId = new Map(lists.flatMap(({ items }) => items.map((item) => [item.id, item])));
  return { items: [...byId.values()], warnings: lists.flatMap(({ warnings }) => warnings) };
}
function candidateOf(report, id) {
  const fields = report;
  const body = Object.entries(fields).flatMap(
    ([name, value]) => typeof value === "string" && !NOT_IN_BODY.includes(name) ? [value] : []
  );
  return asCandidate({
    id,
    kind: textIn(fields.kind),
    title: textIn(fields.title, 500),
    appVersion: textIn(fields.appVersion),
    createdAt: textIn(fields.createdAt),
    body: body.join("\n").trim()
  });
}
export {
  searchByPaging
};
