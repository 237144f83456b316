import { OPERATIONS } from "../contract/operations/all.js";
import type { AnyFeedback, Input, Tracker } from "../contract/operations/tracker.js";
import { parseInput } from "../contract/parse.js";
import { FEEDBACK_STATUSES, type FeedbackStatus } from "../contract/records.js";
import { asCandidate, bestMatches } from "../search/best-matches.js";
import { countTerms } from "../search/rank.js";
import { readChangeRequests, textIn } from "./change-request-list.js";
import { readPages } from "./read-pages.js";
import { reportId } from "./report-ids.js";
import { warningOf } from "./retrieval.js";
import { searchResult, searchRow } from "./search-result.js";

const NOT_IN_BODY = ["id", "kind", "status", "title", "createdAt", "updatedAt"];

/** `search_feedback` from the six tools: it reads the newest reports, and ranks them here. */
export async function searchByPaging(tracker: Tracker, input: Input<"searchFeedback">) {
  const { query, similarTo, status, limit } = parseInput(OPERATIONS.searchFeedback.input, input);
  const example = similarTo
    ? candidateOf((await tracker.getFeedback({ issueId: similarTo })).feedback, similarTo)
    : undefined;
  const [reports, requests] = await Promise.all([
    readCandidates(tracker, status),
    // The matches are of use without their change requests.
    readChangeRequests(tracker).catch((error: unknown) => ({
      items: [],
      warnings: [warningOf("changeRequests", error)],
    })),
  ]);
  const found = bestMatches({ query, example }, reports.items, countTerms(reports.items));
  const rows = found.slice(0, limit).map((report) => ({
    ...searchRow(report, query),
    duplicateOf: null,
    // Such a tracker does not follow a pull request, so there is no stage and no version.
    changeRequests: requests.items
      .filter(({ issueIds }) => issueIds.includes(report.id))
      .map(({ id, pullRequestUrl }) => ({ changeRequestId: id, pullRequestUrl })),
  }));
  return searchResult(rows, [...reports.warnings, ...requests.warnings]);
}

/** Each status is read apart, since the tracker's name for that field is not documented. */
async function readCandidates(tracker: Tracker, wanted: FeedbackStatus | undefined) {
  const lists = await Promise.all(
    (wanted ? [wanted] : FEEDBACK_STATUSES).map(async (status) => {
      const { items, complete } = await readPages(async (range) => {
        const { feedback, total } = await tracker.listFeedback({ status, ...range });
        return [feedback.map((one) => ({ ...candidateOf(one, reportId(one)), status })), total];
      });
      const error = `too_many: Only the newest ${items.length} ${status} reports were searched. Read on with list_feedback at that status and offset ${items.length}.`;
      return { items, warnings: complete ? [] : [{ source: "feedback", error }] };
    }),
  );
  const byId = new Map(lists.flatMap(({ items }) => items.map((item) => [item.id, item])));
  return { items: [...byId.values()], warnings: lists.flatMap(({ warnings }) => warnings) };
}

/** The names of a report's fields are not documented, so all its text is searched. */
function candidateOf(report: AnyFeedback, id: string) {
  const fields = report as Record<string, unknown>;
  const body = Object.entries(fields).flatMap(([name, value]) =>
    typeof value === "string" && !NOT_IN_BODY.includes(name) ? [value] : [],
  );
  return asCandidate({
    id,
    kind: textIn(fields.kind),
    title: textIn(fields.title, 500),
    appVersion: textIn(fields.appVersion),
    createdAt: textIn(fields.createdAt),
    body: body.join("\n").trim(),
  });
}
