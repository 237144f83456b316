import { pipeline, Readable } from "node:stream";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseText } from "csv-parse/sync";
import type { ColumnMatcher } from "./columns.js";
import { findHeader, ROWS_SEARCHED, rowsUnder, type TableStart } from "./header.js";
import { badFile, countLineEnds, describeRow, LONGEST_ROW, refusePastLastRow } from "./problems.js";

const OPEN_QUOTE =
  'has a quotation mark (") that is never closed. Close it, or put the cell in quotation marks and double those inside.';

// The tab is first since it wins in a file of one column, whose commas are then part of the text.
const DELIMITERS = ["\t", ",", ";", "|"];

const csvOptions = (delimiter: string) =>
  ({
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
  }) satisfies Options;

/** The start of a text as each separator would split it. */
function delimitedStarts(start: string): TableStart[] {
  const declared = /^"?sep=([^"\r\n])"?[\r\n]/i.exec(start)?.[1];
  const options = { to: ROWS_SEARCHED, skip_records_with_error: true };
  return (declared ? [declared] : DELIMITERS).map((delimiter) => ({
    delimiter,
    rows: parseText(start, { ...csvOptions(delimiter), ...options }),
  }));
}

type Parsed = AsyncIterable<{ record: string[]; raw: string }>;

async function* records(text: AsyncIterable<string>, delimiter: string, width: number) {
  const options = { raw: true, skip_empty_lines: true, max_record_size: LONGEST_ROW };
  const parser = parse({ ...csvOptions(delimiter), ...options });
  // The parser is slow on rows that are not as wide as its first, so row 0 has the header's width.
  parser.write(`0${delimiter.repeat(width - 1)}\n`);
  // An error in the text reaches the loop below, through the parser.
  pipeline(Readable.from(text, { highWaterMark: 1 }), parser, () => undefined);
  let next = { row: 0, line: 0 };
  try {
    for await (const { record, raw } of parser as Parsed) {
      const skipped = countLineEnds(/^\s*[\r\n](?=[^\r\n])/.exec(raw)?.[0] ?? "");
      const rowNumber = { row: next.row + skipped, line: next.line + skipped };
      next = { row: rowNumber.row + 1, line: next.line + countLineEnds(raw) };
      refusePastLastRow(rowNumber);
      if (record.some((cell) => swallowsRows(cell, raw))) {
        throw badFile(`${describeRow(rowNumber)} ${OPEN_QUOTE}`);
      }
      yield { ...rowNumber, cells: record };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines);
    const tooLong = error.code === "CSV_MAX_RECORD_SIZE" ? "is longer than 1 MB, or " : "";
    throw badFile(`Row ${row} ${tooLong}${OPEN_QUOTE}`);
  }
}

/** A stray quotation mark is kept as text, unless it has joined several lines into one cell. */
function swallowsRows(cell: string, raw: string): boolean {
  if (!cell.startsWith('"') || !/[\r\n]/.test(cell)) return false;
  return !raw.includes(`"${cell.replaceAll('"', '""')}"`);
}

/** The rows under the header of a CSV or TSV file. */
export function tableRows(start: string, text: AsyncIterable<string>, matcher: ColumnMatcher) {
  const header = findHeader(delimitedStarts(start), matcher);
  const width = header.layout.names.length;
  return rowsUnder(header, records(text, header.delimiter, width));
}
