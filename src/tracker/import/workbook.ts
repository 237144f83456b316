import readXlsxFile from "read-excel-file/node";
import { InputError } from "../../core/contract/errors.js";
import type { ColumnMatcher } from "./columns.js";
import { findHeader, lookForHeader, ROWS_SEARCHED, rowsUnder } from "./header.js";
import { listNames, quote, refusePastLastRow } from "./problems.js";
import { notAWorkbook, unpackedWorkbook } from "./unpack.js";
import { plain } from "./words.js";

interface Sheet {
  sheet: string;
  data: unknown[][];
}

/** A workbook's dates have no time zone, though the library gives them as if in UTC. */
function dateText(date: Date): string {
  const seconds = Math.round(date.getTime() / 1000);
  if (!(Math.abs(seconds) < 1e12)) return "########";
  const [day = "", time = ""] = new Date(seconds * 1000).toISOString().slice(0, -5).split("T");
  // A time alone is stored as one on the first day of the calendar.
  if (day < "1905") return time;
  return time === "00:00:00" ? day : `${day} ${time}`;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell);
  // Spreadsheets show 15 digits, and store 1.1 as 1.1000000000000001.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return typeof cell === "string" || typeof cell === "boolean" ? String(cell) : "";
}

const startOf = ({ data }: Sheet) => [
  { delimiter: "", rows: data.slice(0, ROWS_SEARCHED).map((cells) => cells.map(cellText)) },
];

function chooseSheet(sheets: Sheet[], wanted: string | undefined, matcher: ColumnMatcher) {
  if (wanted === undefined) {
    const fields = sheets.map((sheet) => lookForHeader(startOf(sheet), matcher)?.fields ?? -1);
    // A cover sheet can have one cell that looks like a header, such as "Title".
    const having = (least: number) => sheets[fields.findIndex((count) => count >= least)];
    return having(2) ?? having(1) ?? having(0) ?? sheets[0];
  }
  const chosen =
    sheets.find(({ sheet }) => sheet === wanted) ??
    sheets.find(({ sheet }) => plain(sheet) === plain(wanted)) ??
    sheets[Number(wanted) - 1];
  if (chosen) return chosen;
  throw new InputError(
    `--sheet ${quote(wanted)} is not in the workbook. It has: ${listNames(sheets.map(({ sheet }) => sheet))}.`,
  );
}

function* numbered({ data }: Sheet) {
  for (const [index, cells] of data.entries()) {
    const rowNumber = { row: index + 1, line: index + 1 };
    refusePastLastRow(rowNumber);
    yield { ...rowNumber, cells: cells.map(cellText) };
  }
}

/** The rows of one sheet of an .xlsx file: the one named or numbered, or the first with a header. */
export async function workbookRows(
  bytes: AsyncIterable<Buffer>,
  wanted: string | undefined,
  matcher: ColumnMatcher,
) {
  const archive = await unpackedWorkbook(bytes);
  const sheets = await readXlsxFile(archive, { trim: false }).catch(() => []);
  const chosen = sheets.length > 0 && chooseSheet(sheets, wanted, matcher);
  if (!chosen) throw notAWorkbook();
  const rows = rowsUnder(findHeader(startOf(chosen), matcher), numbered(chosen));
  return { sheet: chosen.sheet, rows };
}
