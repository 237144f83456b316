import type { Feedback } from "../contract/records.js";
import { fold, searchedWords } from "../search/terms.js";
import { oneLine, shorten } from "../text/escape.js";
import { retrieval, type Warning } from "./retrieval.js";
import { firstThatFit, jsonBytes, TRACKER_RESULT_BYTES } from "./size.js";

const LENGTH = 160;
/** Folding changes a text's length, so the match is looked for piece by piece. */
const PIECE = /.{1,30}\s|.{1,30}/gsu;

/** One short line of a report's text: around the first word of the query, or else its start. */
export function snippet(body: string, query = ""): string {
  const words = searchedWords(query);
  const pieces = oneLine(body).replace(/\s+/g, " ").trim().match(PIECE) ?? [];
  const from = (at: number, count: number) => pieces.slice(at, at + count).join("");
  const holdsWord = (text: string) => words.some((word) => text.includes(word));
  const found = pieces.findIndex((_, at) => holdsWord(fold(from(at, 2))));
  return shorten(found > 0 ? `…${from(found, LENGTH)}` : from(0, LENGTH), LENGTH);
}

const LONGEST_VERSION = 60;

export function searchRow(report: Feedback & { body: string }, query: string | undefined) {
  const { id, kind, status, title, createdAt } = report;
  const appVersion = shorten(report.appVersion, LONGEST_VERSION);
  return { id, kind, status, title, appVersion, createdAt, snippet: snippet(report.body, query) };
}

const ROWS_LEFT_OUT: Warning = {
  source: "feedback",
  error: "too_large: The weakest matches are left out. Narrow the search with words or a status.",
};

/** The search tool's result, less the last rows if it is too large. */
export function searchResult<Row>(rows: Row[]) {
  const whole = { feedback: rows, retrieval: retrieval([]) };
  if (jsonBytes(whole) <= TRACKER_RESULT_BYTES) return whole;
  const empty = { feedback: [], retrieval: retrieval([ROWS_LEFT_OUT]) };
  return { ...empty, feedback: firstThatFit(rows, TRACKER_RESULT_BYTES - jsonBytes(empty)) };
}
