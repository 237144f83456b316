import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure,
  oneLine,
  shorten
} from "./chunk-XC4ZPBWL.js";

// src/import/problems.ts
var describeRow = ({ row, line }) => row === line ? `Row ${row}` : `Row ${row} (line ${line})`;
var quote = (text) => `"${oneLine(shorten(text, 60))}"`;
var badFile = (message) => new Failure("invalid_input", message);
var NeedsOption = class extends Failure {
  constructor(message) {
    super("invalid_input", message);
  }
};
var countLineEnds = (text) => text.match(/\r\n?|\n/g)?.length ?? 0;
var LONGEST_ROW = 1024 * 1024;
var MOST_ROWS = 1048576;
function refusePastLastRow({ row }) {
  if (row <= MOST_ROWS) return;
  throw badFile(`The file has over ${MOST_ROWS} rows, the limit of one import. Split it.`);
}
var leaveOutAdvice = (column) => `leave the column out with --map ${quote(`${column}=`)}`;
function listNames(names) {
  const named = names.filter((name) => name.trim() !== "");
  return named.slice(0, 30).map(quote).join(", ") + (named.length > 30 ? ", \u2026" : "");
}
var noTextAmong = (names) => `No column is known to hold the reports' text. Found: ${listNames(names) || "none"}. Name one "title" or "description" in a header row, or add --map "COLUMN=description".`;

export {
  describeRow,
  quote,
  badFile,
  NeedsOption,
  countLineEnds,
  LONGEST_ROW,
  refusePastLastRow,
  leaveOutAdvice,
  listNames,
  noTextAmong
};
