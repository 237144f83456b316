import { snippet } from "../search/snippet.js";
import { shorten } from "../text/escape.js";
import { retrieval, type Warning } from "./retrieval.js";
import { firstThatFit, jsonBytes, LARGEST_RESULT_BYTES } from "./size.js";

const LONGEST_VERSION = 60;

interface Found<Kind, Status> {
  id: string;
  kind: Kind;
  status: Status;
  title: string;
  appVersion: string;
  createdAt: string;
  body: string;
}

export function searchRow<Kind, Status>(report: Found<Kind, Status>, query: string | undefined) {
  const { id, kind, status, title, createdAt } = report;
  const appVersion = shorten(report.appVersion, LONGEST_VERSION);
  return { id, kind, status, title, appVersion, createdAt, snippet: snippet(report.body, query) };
}

const ROWS_LEFT_OUT: Warning = {
  source: "feedback",
  error: "too_large: The weakest matches are left out. Narrow the search with words or a status.",
};

/** The search tool's result, less the last rows if it is too large. */
export function searchResult<Row>(rows: Row[], warnings: Warning[]) {
  const whole = { feedback: rows, retrieval: retrieval(warnings) };
  if (jsonBytes(whole) <= LARGEST_RESULT_BYTES) return whole;
  const empty = { feedback: [], retrieval: retrieval([...warnings, ROWS_LEFT_OUT]) };
  return { ...empty, feedback: firstThatFit(rows, LARGEST_RESULT_BYTES - jsonBytes(empty)) };
}
