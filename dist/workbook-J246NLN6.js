import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ROWS_SEARCHED,
  findHeader,
  lookForHeader,
  plain,
  rowsUnder
} from "./chunk-SMQVJG36.js";
import {
  SPREADSHEET_ADVICE
} from "./chunk-QCROFXD6.js";
import {
  badFile,
  listNames,
  quote,
  refusePastLastRow
} from "./chunk-4HGR4Z6J.js";
import {
  Parser
} from "./chunk-IAW2YIBJ.js";
import {
  Failure,
  InputError
} from "./chunk-XC4ZPBWL.js";

// src/import/workbook.ts
import readXlsxFile from "read-excel-file/node";

// src/import/unpack.ts
import { Unzip, UnzipInflate, zipSync } from "fflate";
var LARGEST_UNPACKED_MB = 200;
var MOST_PARTS = 1e4;
var MOST_CELLS = 5e7;
var CELLS_PER_EMPTY_ROW = 10;
var STEP = 16 * 1024;
var notAWorkbook = () => badFile(
  `The file is a damaged .xlsx, another kind of workbook (.ods, .numbers) or a ZIP archive. ${SPREADSHEET_ADVICE}`
);
var tooLarge = (what) => badFile(
  `The workbook ${what}, the limit of one import. Save the sheet as "CSV UTF-8", and use that file.`
);
function refusePastLimit(bytes, parts) {
  if (bytes > LARGEST_UNPACKED_MB * 1024 * 1024)
    throw tooLarge(`unpacks to more than ${LARGEST_UNPACKED_MB} MB`);
  if (parts > MOST_PARTS) throw tooLarge(`has more than ${MOST_PARTS} parts`);
}
function cellsSpanned(xml) {
  let [lastRow, cell, rows, columns] = [0, "", 0, 0];
  const onopentag = (tag, { r = "" }) => {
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
async function xmlParts(bytes) {
  const parts = /* @__PURE__ */ new Map();
  let [declared, unpacked, count] = [0, 0, 0];
  const archive = new Unzip((file) => {
    const wanted = /\.xml(\.rels)?$/.test(file.name);
    refusePastLimit(declared += wanted ? file.originalSize ?? 0 : 0, ++count);
    if (!wanted) return;
    const chunks = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      refusePastLimit(unpacked += chunk.length, count);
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
async function unpackedWorkbook(bytes) {
  const chunked = await xmlParts(bytes).catch((error) => {
    throw error instanceof Failure ? error : notAWorkbook();
  });
  if ([...chunked.values()].reduce((sum, xml) => sum + cellsSpanned(xml), 0) > MOST_CELLS) {
    throw tooLarge(`spans more than ${MOST_CELLS} cells`);
  }
  const parts = [...chunked].map(([name, xml]) => [name, Buffer.concat(xml.splice(0))]);
  const { buffer, byteOffset, length } = zipSync(Object.fromEntries(parts), { level: 0 });
  return Buffer.from(buffer, byteOffset, length);
}

// src/import/workbook.ts
function dateText(date) {
  const seconds = Math.round(date.getTime() / 1e3);
  if (!(Math.abs(seconds) < 1e12)) return "########";
  const [day = "", time = ""] = new Date(seconds * 1e3).toISOString().slice(0, -5).split("T");
  if (day < "1905") return time;
  return time === "00:00:00" ? day : `${day} ${time}`;
}
function cellText(cell) {
  if (cell instanceof Date) return dateText(cell);
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return typeof cell === "string" || typeof cell === "boolean" ? String(cell) : "";
}
var startOf = ({ data }) => [
  { delimiter: "", rows: data.slice(0, ROWS_SEARCHED).map((cells) => cells.map(cellText)) }
];
function chooseSheet(sheets, wanted, matcher) {
  if (wanted === void 0) {
    const fields = sheets.map((sheet) => lookForHeader(startOf(sheet), matcher)?.fields ?? -1);
    const having = (least) => sheets[fields.findIndex((count) => count >= least)];
    return having(2) ?? having(1) ?? having(0) ?? sheets[0];
  }
  const chosen = sheets.find(({ sheet }) => sheet === wanted) ?? sheets.find(({ sheet }) => plain(sheet) === plain(wanted)) ?? sheets[Number(wanted) - 1];
  if (chosen) return chosen;
  throw new InputError(
    `--sheet ${quote(wanted)} is not in the workbook. It has: ${listNames(sheets.map(({ sheet }) => sheet))}.`
  );
}
function* numbered({ data }) {
  for (const [index, cells] of data.entries()) {
    const rowNumber = { row: index + 1, line: index + 1 };
    refusePastLastRow(rowNumber);
    yield { ...rowNumber, cells: cells.map(cellText) };
  }
}
async function workbookRows(bytes, wanted, matcher) {
  const archive = await unpackedWorkbook(bytes);
  const sheets = await readXlsxFile(archive, { trim: false }).catch(() => []);
  const chosen = sheets.length > 0 && chooseSheet(sheets, wanted, matcher);
  if (!chosen) throw notAWorkbook();
  const rows = rowsUnder(findHeader(startOf(chosen), matcher), numbered(chosen));
  return { sheet: chosen.sheet, rows };
}
export {
  workbookRows
};
