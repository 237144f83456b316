import { MOST_REPORTS } from "../contract/inputs.js";
import type { Result } from "../contract/operation.js";
import type { Operations } from "../contract/operations/all.js";
import type {
  AnyChangeRequest,
  AnyFeedback,
  Input,
  Tracker,
} from "../contract/operations/tracker.js";
import { pullRequestLine } from "../contract/records.js";
import { fitChangeRequest } from "./fit-change-request.js";
import { type Reports, roomLeft, withReportsThatFit } from "./fit-reports.js";
import { coveredIds } from "./report-ids.js";
import { reportSource, type Warning, warningOf } from "./retrieval.js";
import { jsonBytes } from "./size.js";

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
  more: Pick<
    Result<Operations["getChangeRequestContext"]>,
    "duplicates" | "notes" | "screenshots"
  > = {},
) {
  const rest = { changeRequest, ...more, pull_request_line: pullRequestLine(changeRequest.id) };
  const room = roomLeft(rest, reports, warnings) + jsonBytes(changeRequest);
  const fitted = fitChangeRequest(changeRequest, room);
  return withReportsThatFit({ ...rest, changeRequest: fitted.changeRequest }, reports, [
    ...fitted.warnings,
    ...warnings,
  ]);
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
