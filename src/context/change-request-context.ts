import { MOST_REPORTS } from "../contract/inputs.js";
import type { Result } from "../contract/operation.js";
import type { Operations } from "../contract/operations.js";
import { pullRequestLine } from "../contract/records.js";
import type { AnyChangeRequest, AnyFeedback, Input, Tracker } from "../contract/tracker.js";
import { type Reports, roomLeft, withReportsThatFit } from "./fit-reports.js";
import { coveredIds } from "./report-ids.js";
import { reportSource, type Warning, warningOf } from "./retrieval.js";
import { jsonBytes } from "./size.js";

const FIELDS_LEFT_OUT: Warning = {
  source: "changeRequest",
  error: "too_large: Its longest fields are left out. Fetch it whole with get_change_request.",
};

/** A change request with its reports. Only the change request itself must be readable. */
export async function changeRequestContext(
  tracker: Tracker,
  input: Input<"getChangeRequestContext">,
) {
  const { changeRequest } = await tracker.getChangeRequest(input);
  const { reports, warnings } = await fetchReports(tracker, changeRequest);
  return fitContext(changeRequest, reports, warnings);
}

/** The context tool's result, less the reports and then the fields that make it too large. */
export function fitContext<Request extends AnyChangeRequest, Report extends AnyFeedback>(
  changeRequest: Request,
  reports: Reports<Report>,
  warnings: Warning[],
  more: Pick<Result<Operations["getChangeRequestContext"]>, "screenshots"> = {},
) {
  const rest = { changeRequest, ...more, pull_request_line: pullRequestLine(changeRequest.id) };
  if (roomLeft(rest, reports, warnings) >= 0) return withReportsThatFit(rest, reports, warnings);

  warnings.unshift(FIELDS_LEFT_OUT);
  const smaller = withoutLongestFields(changeRequest, -roomLeft(rest, reports, warnings));
  return withReportsThatFit({ ...rest, changeRequest: smaller }, reports, warnings);
}

async function fetchReports(tracker: Tracker, changeRequest: AnyChangeRequest) {
  const reports: Reports = [];
  const warnings: Warning[] = [];
  let ids: string[] = [];
  try {
    ids = coveredIds(changeRequest);
  } catch (error) {
    warnings.push(warningOf("feedback", error));
  }
  if (ids.length > MOST_REPORTS) {
    const error = `too_many: Only the first ${MOST_REPORTS} issueIds were read. Fetch the others with get_feedback.`;
    warnings.push({ source: "feedback", error });
  }
  const calls = ids.slice(0, MOST_REPORTS).map((issueId) =>
    tracker.getFeedback({ issueId }).then(
      ({ feedback }) => ({ issueId, feedback }),
      (error: unknown) => warningOf(reportSource(issueId), error),
    ),
  );
  for (const outcome of await Promise.all(calls)) {
    if ("error" in outcome) warnings.push(outcome);
    else reports.push([outcome.issueId, outcome.feedback]);
  }
  return { reports, warnings };
}

function withoutLongestFields<Request extends AnyChangeRequest>(
  { id, ...fields }: Request,
  excess: number,
) {
  const sizes = Object.entries(fields).map(([name, value]) => ({
    name,
    bytes: jsonBytes(name) + jsonBytes(value ?? null),
  }));
  const dropped = new Set<string>();
  for (const { name, bytes } of sizes.sort((a, b) => b.bytes - a.bytes)) {
    if (excess <= 0) break;
    dropped.add(name);
    excess -= bytes;
  }
  const kept = Object.entries(fields).filter(([name]) => !dropped.has(name));
  return { id, ...Object.fromEntries(kept) } as Partial<Request> & { id: string };
}
