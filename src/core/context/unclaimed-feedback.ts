import { type Checked, OPERATIONS } from "../contract/operations/all.js";
import type { AnyFeedback, Input, Tracker } from "../contract/operations/tracker.js";
import { parseInput } from "../contract/parse.js";
import { type FeedbackKind, UNRESOLVED_STATUSES } from "../contract/records.js";
import { readChangeRequests } from "./change-request-list.js";
import { type Reports, withReportsThatFit } from "./fit-reports.js";
import { readPages } from "./read-pages.js";
import { reportId } from "./report-ids.js";
import { waitingFields } from "./waiting.js";

type Query = Checked<"listUnclaimedFeedback">;

/** Open and confirmed reports that no change request covers, newest first, from the six tools. */
export async function unclaimedFeedback(tracker: Tracker, input: Input<"listUnclaimedFeedback">) {
  const query = parseInput(OPERATIONS.listUnclaimedFeedback.input, input);
  const { feedback, total, waiting, warnings } = await compareLists(tracker, query);
  const reports: Reports = feedback.map((report) => [reportId(report), report]);
  const page = { total, limit: query.limit, offset: query.offset };
  return withReportsThatFit(
    { ...page, ...waitingFields(waiting, waiting.length) },
    reports,
    warnings,
  );
}

async function compareLists(tracker: Tracker, { kind, limit, offset }: Query) {
  const [requests, lists] = await Promise.all([
    readChangeRequests(tracker),
    readUnresolved(tracker, kind),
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

/** The tracker filters, since the names of a report's fields are not documented. */
function readUnresolved(tracker: Tracker, kind: FeedbackKind | undefined) {
  return Promise.all(
    UNRESOLVED_STATUSES.map(async (status) => {
      const list = await readPages(async (range) => {
        const { feedback, total } = await tracker.listFeedback({ kind, status, ...range });
        return [feedback, total];
      });
      return { status, ...list };
    }),
  );
}

/** Without times, the open reports stay before the confirmed ones. */
function newestFirst(reports: AnyFeedback[]): AnyFeedback[] {
  const time = (report: AnyFeedback) =>
    ("createdAt" in report &&
      typeof report.createdAt === "string" &&
      Date.parse(report.createdAt)) ||
    0;
  return reports.toSorted((a, b) => time(b) - time(a));
}
