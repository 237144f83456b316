import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  roomLeft,
  withReportsThatFit
} from "./chunk-2VPO6ZQD.js";
import {
  coveredIds,
  reportSource,
  warningOf
} from "./chunk-UM6MDNWV.js";
import {
  LARGEST_RESULT_BYTES,
  jsonBytes
} from "./chunk-IX3F42CE.js";
import {
  MOST_REPORTS,
  pullRequestLine
} from "./chunk-XC4ZPBWL.js";

// src/context/fit-change-request.ts
var FIELDS_LEFT_OUT = {
  source: "changeRequest",
  error: "too_large: Its longest fields are left out. Read them with get_full_text."
};
var ENVELOPE_BYTES = 300;
function fitChangeRequest(whole, bytes = LARGEST_RESULT_BYTES - ENVELOPE_BYTES) {
  if (jsonBytes(whole) <= bytes) return { changeRequest: whole, warnings: [] };
  let excess = jsonBytes([whole, FIELDS_LEFT_OUT]) - bytes;
  const { id, ...fields } = whole;
  const sizes = Object.entries(fields).map(([name, value]) => ({
    name,
    size: jsonBytes(name) + jsonBytes(value ?? null)
  }));
  const dropped = /* @__PURE__ */ new Set();
  for (const { name, size } of sizes.sort((a, b) => b.size - a.size)) {
    if (excess <= 0) break;
    dropped.add(name);
    excess -= size;
  }
  const kept = Object.entries(fields).filter(([name]) => !dropped.has(name));
  const changeRequest = { id, ...Object.fromEntries(kept) };
  return { changeRequest, warnings: [FIELDS_LEFT_OUT] };
}

// src/context/change-request-context.ts
async function changeRequestContext(tracker, input) {
  const { changeRequest } = await tracker.getChangeRequest(input);
  const { reports, warnings } = await fetchReports(tracker, changeRequest);
  return fitContext(changeRequest, reports, warnings);
}
function fitContext(changeRequest, reports, warnings, more = {}) {
  const rest = { changeRequest, ...more, pull_request_line: pullRequestLine(changeRequest.id) };
  const room = roomLeft(rest, reports, warnings) + jsonBytes(changeRequest);
  const fitted = fitChangeRequest(changeRequest, room);
  return withReportsThatFit({ ...rest, changeRequest: fitted.changeRequest }, reports, [
    ...fitted.warnings,
    ...warnings
  ]);
}
async function fetchReports(tracker, changeRequest) {
  const reports = [];
  const warnings = [];
  let ids = [];
  try {
    ids = coveredIds(changeRequest);
  } catch (error) {
    warnings.push(warningOf("feedback", error));
  }
  if (ids.length > MOST_REPORTS) {
    const error = `too_many: Only the first ${MOST_REPORTS} issueIds were read. Fetch the others with get_feedback.`;
    warnings.push({ source: "feedback", error });
  }
  const calls = ids.slice(0, MOST_REPORTS).map(
    (issueId) => tracker.getFeedback({ issueId }).then(
      ({ feedback }) => ({ issueId, feedback }),
      (error) => warningOf(reportSource(issueId), error)
    )
  );
  for (const outcome of await Promise.all(calls)) {
    if ("error" in outcome) warnings.push(outcome);
    else reports.push([outcome.issueId, outcome.feedback]);
  }
  return { reports, warnings };
}

export {
  fitChangeRequest,
  changeRequestContext,
  fitContext
};
