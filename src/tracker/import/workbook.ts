import { Unzip, UnzipInflate, zipSync } from "fflate";
import { Parser } from "htmlparser2";
import readXlsxFile from "read-excel-file/node";
import { Failure, InputError } from "../../core/contract/errors.js";
import type { ColumnMatcher } from "./columns.js";
import { plain } from "./header-names.js";
import { findHeader, lookForHeader, ROWS_SEARCHED, rowsUnder } from "./header.js";
import { badFile, listNames, quote, refusePastLastRow } from "./problems.js";
import { SPREADSHEET_ADVICE } from "./source.js";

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

const LARGEST_UNPACKED_MB = 200;
const MOST_PARTS = 10_000;
const MOST_CELLS = 50_000_000;
/** What a row costs in memory by itself. */
const CELLS_PER_EMPTY_ROW = 10;
/** Deflate grows data a thousandfold at most, so one step cannot get far past the limit. */
const STEP = 16 * 1024;

const notAWorkbook = () =>
  badFile(
    `The file is a damaged .xlsx, another kind of workbook (.ods, .numbers) or a ZIP archive. ${SPREADSHEET_ADVICE}`,
  );

const tooLarge = (what: string) =>
  badFile(
    `The workbook ${what}, the limit of one import. Save the sheet as "CSV UTF-8", and use that file.`,
  );

function refusePastLimit(bytes: number, parts: number): void {
  if (bytes > LARGEST_UNPACKED_MB * 1024 * 1024)
    throw tooLarge(`unpacks to more than ${LARGEST_UNPACKED_MB} MB`);
  if (parts > MOST_PARTS) throw tooLarge(`has more than ${MOST_PARTS} parts`);
}

/** The reader fills the whole rectangle up to a sheet's furthest value, however little it holds. */
function cellsSpanned(xml: Uint8Array[]): number {
  let [lastRow, cell, rows, columns] = [0, "", 0, 0];
  const onopentag = (tag: string, { r = "" }: { r?: string }) => {
    const name = tag.slice(tag.indexOf(":") + 1);
    if (name === "row") lastRow = Math.max(lastRow + 1, Number(r) || 0);
    if (name === "c") cell = r;
    if (name !== "v" && name !== "is") return;
    const [, letters = "", row] = /^(\D*)(.*)/s.exec(cell) ?? [];
    const column = Array.from(letters).reduce((sum, a) => sum * 26 + a.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, lastRow, Number(row) || 0);
    columns = Math.max(columns, column);
  };
  const parser = new Parser({ onopentag }, { xmlMode: true });
  for (const chunk of xml) parser.write(Buffer.from(chunk).toString("latin1"));
  return rows * columns + Math.max(rows, lastRow) * CELLS_PER_EMPTY_ROW;
}

async function xmlParts(bytes: AsyncIterable<Buffer>): Promise<Map<string, Uint8Array[]>> {
  const parts = new Map<string, Uint8Array[]>();
  let [declared, unpacked, count] = [0, 0, 0];
  const archive = new Unzip((file) => {
    const wanted = /\.xml(\.rels)?$/.test(file.name);
    // The sizes that an archive declares give a quick answer, but may be missing or untrue.
    refusePastLimit((declared += wanted ? (file.originalSize ?? 0) : 0), ++count);
    if (!wanted) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      refusePastLimit((unpacked += chunk.length), count);
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += STEP) archive.push(chunk.subarray(at, at + STEP));
  }
  archive.push(new Uint8Array(), true);
  return parts;
}

/**
 * The workbook as an archive without compression, if it is within the limits. The library that
 * reads it has no limit of its own, so it gets only bytes that were counted here.
 */
async function unpackedWorkbook(bytes: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunked = await xmlParts(bytes).catch((error: unknown) => {
    throw error instanceof Failure ? error : notAWorkbook();
  });
  if ([...chunked.values()].reduce((sum, xml) => sum + cellsSpanned(xml), 0) > MOST_CELLS) {
    throw tooLarge(`spans more than ${MOST_CELLS} cells`);
  }
  const parts = [...chunked].map(([name, xml]) => [name, Buffer.concat(xml.splice(0))] as const);
  const { buffer, byteOffset, length } = zipSync(Object.fromEntries(parts), { level: 0 });
  return Buffer.from(buffer, byteOffset, length);
}
