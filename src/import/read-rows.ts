import type { ColumnMatcher } from "./columns.js";
import { decode } from "./decode.js";
import { jsonRows } from "./json.js";
import { badFile } from "./problems.js";
import type { Row } from "./row.js";
import { peek, type Source } from "./source.js";
import { tableRows } from "./table.js";

const JSON_START = /^\s*(\/[/*]|\{\s*["'}/]|\[\s*([[\]{"/]|$))/;

/** The file's rows, unchecked. The format is read from the content, whatever the file's name. */
export async function* readRows(
  source: Source,
  encoding: string | undefined,
  matcher: ColumnMatcher,
): AsyncGenerator<Row> {
  const { head, all } = await peek(decode(source(), encoding), 65_536);
  const start = head.join("");
  if (start.trim() === "") throw badFile("The file is empty. Save or download it again.");
  if (/^\s*```/.test(start)) throw badFile("The file starts with a code fence (```). Remove it.");
  yield* (JSON_START.test(start) ? jsonRows : tableRows)(start, all, matcher);
}
