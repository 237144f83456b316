import { LRUCache } from "lru-cache";
import { isRecord } from "../../core/text/json.js";
import type { ColumnMatcher, Layout } from "./columns.js";
import { jsonObjects } from "./json-objects.js";
import { badFile, describeRow, type RowNumber, refusePastLastRow } from "./problems.js";
import type { Row } from "./row.js";

const STRING_OR_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*")|-?\d[\d.eE+-]*/g;
const MOST_KEYS = 1000;

/** Numbers keep their spelling, since version 1.10 is not 1.1. */
function parseObject(text: string, rowNumber: RowNumber): object {
  try {
    const object = JSON.parse(text) as object;
    if (!Object.values(object).some((value) => typeof value === "number")) return object;
    return JSON.parse(
      text.replace(STRING_OR_NUMBER, (token, string?: string) => string ?? `"${token}"`),
    ) as object;
  } catch {
    throw badFile(
      `${describeRow(rowNumber)} is not valid JSON. Look for a comment, a missing or trailing comma, or a line break or lone backslash inside quotation marks.`,
    );
  }
}

/** The APIs of Jira and Azure Boards put all but an issue's key under `fields`. */
function withFieldsLifted(object: object): object {
  if (!("fields" in object) || !isRecord(object.fields)) return object;
  const { fields, ...outer } = object;
  return { ...fields, ...outer };
}

/** The objects of a JSON or JSON Lines file. Each may have its own keys. */
export async function* jsonRows(
  start: string,
  chunks: AsyncIterable<string>,
  matcher: ColumnMatcher,
): AsyncGenerator<Row> {
  const layouts = new LRUCache<string, Layout>({ max: 256 });
  const keys = new Set<string>();
  let row = 0;
  for await (const { line, text } of jsonObjects(start, chunks)) {
    const rowNumber = { row: ++row, line };
    refusePastLastRow(rowNumber);
    const object = withFieldsLifted(parseObject(text, rowNumber));
    const names = Object.keys(object);
    if (names.length === 0) continue;
    const shape = JSON.stringify(names);
    let layout = layouts.get(shape);
    if (!layout) {
      for (const name of names) keys.add(name);
      if (keys.size > MOST_KEYS) {
        throw badFile(
          `The file has over ${MOST_KEYS} different keys. Give it one object a report.`,
        );
      }
      layouts.set(shape, (layout = matcher.layoutOf(names)));
    }
    yield { ...rowNumber, layout, cells: Object.values(object) };
  }
  if (keys.size > 0) matcher.refuseUnused([...keys]);
}
