import { unescapeFormula } from "../../core/text/escape.js";
import { type ColumnMatcher, hasField, type Layout, type Row } from "./columns.js";
import { readSpelling } from "./date-spelling.js";
import { fieldInPhrase } from "./header-names.js";
import { badFile, noTextAmong, type RowNumber } from "./problems.js";

export const ROWS_SEARCHED = 30;

/** A table's first rows. A text has one of these for each separator that it might use. */
export interface TableStart {
  delimiter: string;
  rows: string[][];
}

export interface Header {
  delimiter: string;
  row: number;
  layout: Layout;
  /** How many fields it has a column for, by name or by `--map`. */
  fields: number;
}

const isBlank = (cell: string) => cell.trim() === "";
const isValue = (cell: string) => /^\s*[\d.]+\s*$/.test(cell) || readSpelling(cell).days.length > 0;
const isQuestion = (cell: string) => /[?？]\s*$/.test(cell) || fieldInPhrase(cell) !== undefined;
const mostFields = (rows: Header[]) => rows.toSorted((a, b) => b.fields - a.fields)[0];
const width = ({ layout }: Header) => layout.names.filter((name) => !isBlank(name)).length;

function candidates(starts: TableStart[], matcher: ColumnMatcher): Header[] {
  return starts
    .flatMap(({ delimiter, rows }) =>
      rows.map((names, index) => {
        const layout = matcher.layoutOf(names);
        const known = layout.columns.filter(({ by }) => by !== "guess");
        const fields = new Set(known.map(({ field }) => field)).size;
        return { delimiter, row: index + 1, layout, fields };
      }),
    )
    .sort(
      (a, b) =>
        a.row - b.row || b.fields - a.fields || b.layout.names.length - a.layout.names.length,
    );
}

/** A form's header: it has names that we know or questions, and no date or number. */
function untitledHeader(rows: Header[]): Header | undefined {
  const possible = rows.filter(({ layout }) => !layout.names.some(isValue));
  // A line above the header, such as "Beta feedback", is narrower than the table.
  const wide = possible.filter((row) => width(row) > 1);
  const best = mostFields(wide.sort((a, b) => width(b) - width(a))) ?? possible[0];
  if (!best || best.fields > 1) return best;
  const first = possible.find(
    (row) => row.delimiter === best.delimiter && width(row) >= width(best),
  );
  const header = first?.layout.names.some(isQuestion) ? first : best;
  // A report that was mistaken for the header would be lost silently.
  const isFirst = !rows.some(
    (row) =>
      row.delimiter === header.delimiter && row.row < header.row && width(row) >= width(header),
  );
  return isFirst && (header.fields > 0 || header.layout.names.some(isQuestion))
    ? header
    : undefined;
}

/** The header among a table's first rows, if any. The rows above it are a title or a preamble. */
export function lookForHeader(starts: TableStart[], matcher: ColumnMatcher): Header | undefined {
  const rows = candidates(starts, matcher);
  const withTitle = rows.filter(({ layout }) => hasField(layout, "title"));
  const [first] = withTitle;
  // A preamble may have a "Title" too. A table inside a report has another separator, or is quoted.
  const titled = mostFields(
    withTitle.filter((r) => first?.layout.names.length === 1 || r.delimiter === first?.delimiter),
  );
  const untitled = untitledHeader(rows);
  // A lone "Title" may also be a line above a form's table, or an answer in it.
  const outranked =
    titled?.fields === 1 && untitled?.delimiter === titled.delimiter && untitled.fields > 1;
  return outranked ? untitled : (titled ?? untitled);
}

export function findHeader(starts: TableStart[], matcher: ColumnMatcher): Header {
  const header = lookForHeader(starts, matcher);
  const rows = header ? [header] : candidates(starts, matcher);
  const names = (mostFields(rows.filter((row) => width(row) > 1)) ?? rows[0])?.layout.names ?? [];
  matcher.refuseUnused(names);
  if (header) return header;
  throw badFile(noTextAmong(names));
}

type TableRow = RowNumber & { cells: string[] };

/** The rows under a header, but for blank ones and repeats of the header. */
export async function* rowsUnder(
  { layout, row: headerRow }: Header,
  records: AsyncIterable<TableRow> | Iterable<TableRow>,
): AsyncGenerator<Row> {
  const isHeader = (cells: string[]) =>
    layout.names.every((name, index) => name.trim() === (cells[index] ?? "").trim());
  for await (const { row, line, cells } of records) {
    if (row <= headerRow || cells.every(isBlank) || isHeader(cells)) continue;
    yield { row, line, layout, cells: layout.ours ? cells.map(unescapeFormula) : cells };
  }
}
