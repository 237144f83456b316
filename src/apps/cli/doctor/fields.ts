import { readChangeRequest, readReport } from "../../../core/contract/operations/remote-records.js";
import type { Tracker } from "../../../core/contract/operations/tracker.js";
import { type Check, ok, skipped, warning } from "./check.js";

/** What is lost without each field that we look for. */
const REPORT_LOSSES = {
  id: "no report can be offered or claimed",
  kind: "every report counts as a bug",
  title: "a report's first line stands in for it",
  appVersion: "a regression cannot be told from an old report",
  createdAt: "reports are dated when they are first seen",
  updatedAt: "a report that is marked fixed and reopened between two readings is not offered again",
};
const CHANGE_REQUEST_LOSSES = {
  issueIds: "reports are offered although they have a change request",
  title: "no follow-up can be filed",
  instructions: "no follow-up can be filed",
};

/** Which fields of a remote tracker's newest records we can read. A list that fails has its own check. */
export async function checkFields(tracker: Tracker): Promise<Check[]> {
  const reports = await tracker.listFeedback({}).catch(() => undefined);
  const requests = await tracker.listChangeRequests({}).catch(() => undefined);
  return [
    check("Report fields", REPORT_LOSSES, reports?.feedback.map(readReport)),
    check(
      "Change request fields",
      CHANGE_REQUEST_LOSSES,
      requests?.changeRequests.map(readChangeRequest),
    ),
  ];
}

function check(
  name: string,
  losses: Record<string, string>,
  records: Record<string, unknown>[] = [],
): Check {
  if (records.length === 0) return skipped(name, "There is no record to read them from.");
  const has = (field: string) => records.some((record) => record[field] !== undefined);
  const found = `Found ${Object.keys(losses).filter(has).join(", ") || "none"}.`;
  const lost = Object.entries(losses).filter(([field]) => !has(field));
  if (lost.length === 0) return ok(name, found);
  return warning(
    name,
    [found, ...lost.map(([field, loss]) => `Without ${field}, ${loss}.`)].join(" "),
    "Report the names of this tracker's fields to opentester-link's maintainers.",
  );
}
