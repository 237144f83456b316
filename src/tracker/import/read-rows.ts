import { isUtf8 } from "node:buffer";
import { InputError } from "../../core/contract/errors.js";
import type { ColumnMatcher } from "./columns.js";
import { decode } from "./decode.js";
import { ZIP_SIGNATURE } from "./encoding.js";
import { fieldInPhrase } from "./header-phrases.js";
import { lookForHeader } from "./header.js";
import { jsonRows } from "./json.js";
import { withMainText } from "./main-text.js";
import { badFile } from "./problems.js";
import type { Row } from "./row.js";
import { peek, type Source } from "./source.js";
import { delimitedStarts, tableRows } from "./table.js";

const JSON_START = /^\s*(\/[/*]|\{\s*["'}/]|\[\s*([[\]{"/]|$))/;
const START = 65_536;

export interface Format {
  encoding?: string | undefined;
  sheet?: string | undefined;
}

/** Shift_JIS or EUC-KR, if exactly one of them turns the header into words that we know. */
async function detectEncoding(head: Buffer, matcher: ColumnMatcher): Promise<string | undefined> {
  if (isUtf8(head.subarray(0, head.lastIndexOf("\n") + 1 || undefined))) return undefined;
  const { default: iconv } = await import("iconv-lite");
  const fitting = ["shift_jis", "euc-kr"].filter((encoding) => {
    const layout = lookForHeader(delimitedStarts(iconv.decode(head, encoding)), matcher)?.layout;
    return layout?.names.some(
      (name, index) =>
        // Every encoding gives the same English headers, so those prove nothing.
        !/[a-z\ufffd]/i.test(name) &&
        /[^ -~]/.test(name) &&
        (layout.columns.some((column) => column.index === index) || fieldInPhrase(name)),
    );
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}

async function openRows(source: Source, given: Format, matcher: ColumnMatcher, found: Format) {
  const bytes = await peek(source(), START);
  const head = Buffer.concat(bytes.head);
  if (head.toString("hex", 0, 4) === ZIP_SIGNATURE) {
    const { workbookRows } = await import("./workbook.js");
    const { sheet, rows } = await workbookRows(bytes.all, given.sheet, matcher);
    found.sheet = sheet;
    return rows;
  }
  if (given.sheet !== undefined) {
    throw new InputError("--sheet is for a workbook (.xlsx), and this file is none. Leave it out.");
  }
  if (given.encoding === undefined) found.encoding = await detectEncoding(head, matcher);
  const text = await peek(decode(bytes.all, given.encoding ?? found.encoding), START);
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
