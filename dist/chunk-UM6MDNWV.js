import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure,
  array,
  asFailure,
  shorten,
  uuid
} from "./chunk-XC4ZPBWL.js";

// src/context/retrieval.ts
var LONGEST_ERROR = 300;
function retrieval(warnings) {
  return { retrieved_at: (/* @__PURE__ */ new Date()).toISOString(), partial: warnings.length > 0, warnings };
}
var reportSource = (id2) => `feedback/${id2}`;
function warningOf(source, error) {
  const { code, fullMessage } = asFailure(error);
  return { source, error: shorten(`${code}: ${fullMessage}`, LONGEST_ERROR) };
}

// src/context/report-ids.ts
var id = uuid();
var ids = array(id).min(1);
function coveredIds({ issueIds }) {
  const { data } = ids.safeParse(issueIds);
  if (data) return [...new Set(data)];
  throw new Failure(
    "unexpected_response",
    "This tracker's change requests have no issueIds, so their reports are not known. Compare list_change_requests with list_feedback yourself."
  );
}
function reportId(report) {
  const { data } = id.safeParse(report.id);
  if (data) return data;
  throw new Failure(
    "unexpected_response",
    "This tracker's reports have no id. Compare list_change_requests with list_feedback yourself."
  );
}

export {
  retrieval,
  reportSource,
  warningOf,
  coveredIds,
  reportId
};
