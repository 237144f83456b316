import { LRUCache } from "lru-cache";
import { isRecord } from "../../core/text/json.js";
import type { ColumnMatcher, Layout, Row } from "./columns.js";
import {
  badFile,
  countLineEnds,
  describeRow,
  LONGEST_ROW,
  quote,
  refusePastLastRow,
  type RowNumber,
} from "./problems.js";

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

// A whole string, the start of one that a later chunk ends, or a bracket.
const TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"|["{}[\]]/g;
const LIST_KEY =
  /"(feedback|reports|bugs|issues|items|data|rows|records|results|responses|value)"\s*:\s*$/i;

/** Where the object at the start of the text ends, unless the text stops short of that. */
function endOfObject(text: string): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '"') return undefined;
    if (token === "{" || token === "[") depth++;
    else if (token.length === 1 && --depth === 0) return index + 1;
  }
  return undefined;
}

/** The text up to the first report, in a list such as `[` or `{"feedback": [`. JSON Lines has none. */
function openingOf(start: string): string {
  const list = /^\s*\[/.exec(start);
  if (list) return list[0];
  if (/^\s*\{/.test(start.slice(endOfObject(start) ?? start.length))) return "";
  let depth = 0;
  for (const { 0: token, index } of start.matchAll(TOKEN)) {
    if (token === '"') break;
    const before = start.slice(Math.max(0, index - 100), index);
    if (token === "[" && depth === 1 && LIST_KEY.test(before)) return start.slice(0, index + 1);
    if (token.length === 1) depth += token === "{" || token === "[" ? 1 : -1;
  }
  return "";
}

function closes(opening: string, rest: string): boolean {
  if (opening === "") return rest === "";
  if (!rest.startsWith("]")) return false;
  try {
    JSON.parse(opening + rest);
    // The reports of a second list would be lost.
    return openingOf(`{${rest.slice(1)}`) === "";
  } catch {
    return false;
  }
}

/** Cuts a list of objects into the text of each, so that a large list is never whole in memory. */
async function* jsonObjects(start: string, chunks: AsyncIterable<string>) {
  const opening = openingOf(start);
  let [rest, line, toSkip] = ["", 1 + countLineEnds(opening), opening.length];
  const take = (length: number) => {
    const text = rest.slice(0, length);
    rest = rest.slice(length);
    line += countLineEnds(text);
    return text;
  };
  const skipGap = () => take(/^[\s,]*/.exec(rest)?.[0].length ?? 0);
  for await (const chunk of chunks) {
    rest += chunk.slice(toSkip);
    toSkip = Math.max(0, toSkip - chunk.length);
    // A CR at the end waits for its LF.
    while (!/^[\s,]*$/.test(rest) || rest.length > LONGEST_ROW) {
      skipGap();
      const end = rest.startsWith("{") ? endOfObject(rest) : undefined;
      if (end === undefined) break;
      yield { line, text: take(end) };
    }
    if (rest.length > LONGEST_ROW) break;
  }
  skipGap();
  if (rest.length <= LONGEST_ROW && closes(opening, rest)) return;
  throw badFile(`Line ${line}: ${whatIsWrong(rest)}`);
}

function whatIsWrong(rest: string): string {
  if (rest === "") return "the JSON ends before its list does. Save or download the file again.";
  if (rest.startsWith("]"))
    return "the list is followed by more, or the file is cut short. Keep one whole list of reports.";
  if (rest.startsWith("/")) return "JSON cannot have comments. Remove this one.";
  return rest.startsWith("{")
    ? "this JSON object is never closed, or is longer than 1 MB. Check its brackets and quotation marks, and that the file is whole."
    : `${quote(rest)} is not a report. The file must be one JSON list of objects, or one object a line.`;
}
