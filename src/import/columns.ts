import { InputError } from "../contract/errors.js";
import { REPORT_FIELDS, type ReportField } from "../contract/records.js";
import { quote } from "./problems.js";
import { HEADERS, isPersonal, lookUpIn, plain } from "./vocabulary.js";

interface Mapping {
  column: string;
  /** Absent to leave the column out. */
  field: ReportField | undefined;
}

export interface Column {
  index: number;
  name: string;
  field: ReportField;
  /** Chosen with `--map`, rather than by its name. */
  mapped: boolean;
}

/** What a header row, or the keys of a JSON object, mean. */
export interface Layout {
  names: string[];
  columns: Column[];
  /** Whether `feedback list` wrote the file, whose text is then kept exactly. */
  ours: boolean;
}

const fieldNamed = (text: string) => REPORT_FIELDS.find((field) => plain(field) === plain(text));
const sameName = (a: string, b: string) => (plain(a) || a.trim()) === (plain(b) || b.trim());

/** As in "Steps (optional)" or "件名【必須】". */
const withoutRemark = (name: string) => name.replace(/[(（[【][^()（）[\]【】]*[)）\]】]/g, "");

function parseMapping(text: string): Mapping {
  const at = text.lastIndexOf("=");
  const [column, target] = [text.slice(0, Math.max(at, 0)), text.slice(at + 1).trim()];
  const field = fieldNamed(target);
  if (column.trim() === "" || (target !== "" && !field)) {
    throw new InputError(
      `--map ${quote(text)} must be COLUMN=FIELD, or COLUMN= to leave a column out. The fields are: ${REPORT_FIELDS.join(", ")}.`,
    );
  }
  if (field && (isPersonal(column) || isPersonal(withoutRemark(column)))) {
    throw new InputError(
      `--map ${quote(text)}: names and email addresses are never stored. If that column holds neither, rename it in the file.`,
    );
  }
  return { column, field };
}

/** Matches columns to fields, by the values of `--map` and then by name. */
export class ColumnMatcher {
  readonly #mappings: Mapping[];
  readonly #byName = lookUpIn(HEADERS);

  constructor(map: string[]) {
    this.#mappings = map.map(parseMapping);
  }

  layoutOf(names: string[]): Layout {
    const found = names.flatMap((name, index) =>
      this.#meanings(name).map(({ field, rank }) => ({ index, name: name.trim(), field, rank })),
    );
    const columns = REPORT_FIELDS.flatMap((field) => {
      const candidates = found.filter((column) => column.field === field);
      const best = candidates.reduce((least, { rank }) => Math.min(least, rank), Infinity);
      return candidates.filter(({ rank }) => rank === best);
    }).map(({ rank, ...column }) => ({ ...column, mapped: rank < 0 }));
    return { names, columns, ours: REPORT_FIELDS.every((field, index) => names[index] === field) };
  }

  /** A `--map` that matches nothing is a typo, which would silently lose a column. */
  refuseUnused(names: string[]): void {
    const unused = this.#mappings.find(({ column }) => !names.some((n) => sameName(n, column)));
    if (!unused) return;
    throw new InputError(
      `--map names the column ${quote(unused.column)}, which the file lacks. It has: ${listNames(names)}.`,
    );
  }

  #meanings(name: string): { field: ReportField; rank: number }[] {
    const mappings = this.#mappings.filter(({ column }) => sameName(column, name));
    if (mappings.length > 0)
      return mappings.flatMap(({ field }) => (field ? { field, rank: -1 } : []));
    const match = this.#byName(withoutRemark(name));
    return match && !isPersonal(name) ? [{ field: match.name, rank: match.rank }] : [];
  }
}

export const hasTitle = ({ columns }: Layout) => columns.some(({ field }) => field === "title");

function listNames(names: string[]): string {
  const named = names.filter((name) => name.trim() !== "");
  return named.slice(0, 30).map(quote).join(", ") + (named.length > 30 ? ", …" : "");
}

export const noTitleAmong = (names: string[]) =>
  `No column is named "title". Found: ${listNames(names) || "none"}. Give that name to the one that holds the titles, or add --map "COLUMN=title".`;
