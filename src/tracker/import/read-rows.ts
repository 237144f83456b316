import { InputError } from "../../core/contract/errors.js";
import { DETECTED_BYTES, detectEncoding } from "../../core/text/decode.js";
import type { ColumnMatcher, Row } from "./columns.js";
import { jsonRows } from "./json.js";
import { withMainText } from "./main-text.js";
import { badFile } from "./problems.js";
import { decode, peek, type Source } from "./source.js";
import { tableRows } from "./table.js";
import { workbookRows } from "./workbook.js";

const JSON_START = /^\s*(\/[/*]|\{\s*["'}/]|\[\s*([[\]{"/]|$))/;
const ZIP_SIGNATURE = "504b0304";
const START = 65_536;

export interface Format {
  encoding?: string | undefined;
  sheet?: string | undefined;
}

async function openRows(source: Source, given: Format, matcher: ColumnMatcher, found: Format) {
  const bytes = await peek(source(), DETECTED_BYTES);
  const head = Buffer.concat(bytes.head);
  if (head.toString("hex", 0, 4) === ZIP_SIGNATURE) {
    const { sheet, rows } = await workbookRows(bytes.all, given.sheet, matcher);
    found.sheet = sheet;
    return rows;
  }
  if (given.sheet !== undefined) {
    throw new InputError("--sheet is for a workbook (.xlsx), and this file is none. Leave it out.");
  }
  found.encoding = given.encoding ?? detectEncoding(head);
  const text = await peek(decode(bytes.all, found.encoding), START);
  const start = text.head.join("");
  if (start.trim() === "") throw badFile("The file is empty. Save or download it again.");
  if (/^\s*```/.test(start)) throw badFile("The file starts with a code fence (```). Remove it.");
  return (JSON_START.test(start) ? jsonRows : tableRows)(start, text.all, matcher);
}

/**
 * The file's rows, unchecked. The format is read from the content, whatever the file's name, and
 * what had to be chosen is noted in `found`.
 */
export async function readRows(
  source: Source,
  given: Format,
  matcher: ColumnMatcher,
  found: Format = {},
): Promise<AsyncIterable<Row>> {
  return withMainText(await openRows(source, given, matcher, found), matcher);
}
