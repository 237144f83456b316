import { Failure } from "../../core/contract/errors.js";
import { oneLine, shorten } from "../../core/text/escape.js";

/** Rows are numbered as a spreadsheet shows them, and lines as a text editor does. */
export interface RowNumber {
  row: number;
  line: number;
}

export const describeRow = ({ row, line }: RowNumber) =>
  row === line ? `Row ${row}` : `Row ${row} (line ${line})`;

export const quote = (text: string) => `"${oneLine(shorten(text, 60))}"`;

export const badFile = (message: string) => new Failure("invalid_input", message);

/** A problem that an option solves for the whole file, so that naming one row is enough. */
export class NeedsOption extends Failure {
  constructor(message: string) {
    super("invalid_input", message);
  }
}

export const countLineEnds = (text: string) => text.match(/\r\n?|\n/g)?.length ?? 0;

export const LONGEST_ROW = 1024 * 1024;

/** As many as a spreadsheet can hold. */
const MOST_ROWS = 1_048_576;

export function refusePastLastRow({ row }: RowNumber): void {
  if (row <= MOST_ROWS) return;
  throw badFile(`The file has over ${MOST_ROWS} rows, the limit of one import. Split it.`);
}

export const leaveOutAdvice = (column: string) =>
  `leave the column out with --map ${quote(`${column}=`)}`;

export function listNames(names: string[]): string {
  const named = names.filter((name) => name.trim() !== "");
  return named.slice(0, 30).map(quote).join(", ") + (named.length > 30 ? ", …" : "");
}

export const noTextAmong = (names: string[]) =>
  `No column is known to hold the reports' text. Found: ${listNames(names) || "none"}. Name one "title" or "description" in a header row, or add --map "COLUMN=description".`;
