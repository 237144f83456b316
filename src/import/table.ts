import { pipeline, Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { unescapeFormula } from "../text/spreadsheet.js";
import type { ColumnMatcher } from "./columns.js";
import { csvOptions, findHeader } from "./header.js";
import { badFile, countLineEnds, describeRow, LONGEST_ROW, refusePastLastRow } from "./problems.js";
import type { Row } from "./row.js";

const OPEN_QUOTE =
  'has a quotation mark (") that is never closed. Close it, or put the cell in quotation marks and double those inside.';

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

const isBlank = (cell: string) => cell.trim() === "";

/** The rows under the header of a CSV or TSV file, but for blank ones and repeats of the header. */
export async function* tableRows(
  start: string,
  text: AsyncIterable<string>,
  matcher: ColumnMatcher,
): AsyncGenerator<Row> {
  const { delimiter, layout, row: headerRow } = findHeader(start, matcher);
  matcher.refuseUnused(layout.names);
  const isHeader = (cells: string[]) =>
    layout.names.every((name, index) => name.trim() === (cells[index] ?? "").trim());
  for await (const { row, line, cells } of records(text, delimiter, layout.names.length)) {
    if (row <= headerRow || cells.every(isBlank) || isHeader(cells)) continue;
    yield { row, line, layout, cells: layout.ours ? cells.map(unescapeFormula) : cells };
  }
}
