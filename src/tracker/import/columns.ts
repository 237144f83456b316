import { InputError } from "../../core/contract/errors.js";
import { REPORT_FIELDS } from "../../core/contract/records.js";
import {
  BASIC_HEADERS,
  type Field,
  fieldInPhrase,
  FIELDS,
  HEADERS,
  isPersonal,
  lookUpIn,
  plain,
} from "./header-names.js";
import { listNames, quote, type RowNumber } from "./problems.js";

export interface Column {
  index: number;
  name: string;
  field: Field;
  /** How the field was chosen: by `--map`, by a known name, or by a guess from words or cells. */
  by: "map" | "name" | "guess";
}

/** What a header row, or the keys of a JSON object, mean. */
export interface Layout {
  names: string[];
  columns: Column[];
  /** The columns as `BASIC_HEADERS` alone gives them. */
  basicColumns: Column[];
  /** Whether `feedback list` wrote the file, whose text is then kept exactly. */
  ours: boolean;
  /** Whether Azure Boards wrote it, whose long fields are HTML. */
  html: boolean;
}

type Meaning = Pick<Column, "field" | "by"> & { rank: number };

const AFTER_EVERY_NAME = 1000;
const [byName, byBasicName] = [lookUpIn(HEADERS), lookUpIn(BASIC_HEADERS)];
const sameName = (a: string, b: string) => plain(a) === plain(b);

/** As in "Steps (optional)" or "件名【必須】". */
const withoutRemark = (name: string) => name.replace(/[(（[【][^()（）[\]【】]*[)）\]】]/g, "");

/** Without what Jira puts around a team's own field, and Azure Boards' API before every field. */
const unwrapped = (name: string) =>
  /^(?:custom field|カスタム ?フィールド|사용자 ?(?:정의|지정) ?필드) ?\((.*)\)$/i.exec(
    name,
  )?.[1] ?? name.replace(/^(System|Microsoft\.VSTS\.\w+)\./, "");

export const namesAPerson = (name: string) => isPersonal(name) || isPersonal(withoutRemark(name));

function parseMapping(text: string) {
  const at = text.lastIndexOf("=");
  const [column, target] = [text.slice(0, Math.max(at, 0)), text.slice(at + 1).trim()];
  const field = FIELDS.find((name) => sameName(name, target));
  if (column.trim() === "" || (target !== "" && !field)) {
    throw new InputError(
      `--map ${quote(text)} must be COLUMN=FIELD, or COLUMN= to leave a column out. The fields are: ${FIELDS.join(", ")}.`,
    );
  }
  if (field && namesAPerson(column)) {
    throw new InputError(
      `--map ${quote(text)}: names and email addresses are never stored. If that column holds neither, rename it in the file.`,
    );
  }
  return { column, field };
}

const named = (matches: { name: Field; rank: number }[]) =>
  matches.map(({ name, rank }): Meaning => ({ field: name, rank, by: "name" }));

function meaningsOf(header: string): Meaning[] {
  const name = withoutRemark(unwrapped(header));
  // Columns about the device complete each other ("Hardware", "OS"), so they rank alike.
  const known = named(byName(name)).map((meaning) =>
    meaning.field === "deviceInfo" ? { ...meaning, rank: 0 } : meaning,
  );
  if (known.length > 0) return known;
  // Azure Boards puts a title under "Title 1", "Title 2" and so on, by its depth in a tree.
  if (/^title \d$/i.test(name)) return [{ field: "title", rank: AFTER_EVERY_NAME, by: "name" }];
  const field = namesAPerson(header) ? undefined : fieldInPhrase(name);
  // The description is chosen by its cells too: see main-text.ts.
  if (!field || field === "description") return [];
  return [{ field, rank: field === "deviceInfo" ? 0 : AFTER_EVERY_NAME, by: "guess" }];
}

/** Matches columns to fields: by the values of `--map`, then by name, then by a phrase's words. */
export class ColumnMatcher {
  readonly #mappings: ReturnType<typeof parseMapping>[];

  constructor(map: string[]) {
    this.#mappings = map.map(parseMapping);
  }

  layoutOf(names: string[]): Layout {
    const all = this.#bestColumns(names, meaningsOf);
    const columnOf = (field: Field) => all.find((column) => column.field === field);
    const columns = all.filter(({ field, index }) => {
      if (field !== "createdTime" && field !== "updatedTime") return true;
      const date = columnOf(field === "createdTime" ? "createdAt" : "updatedAt");
      return date !== undefined && date.index !== index;
    });
    return {
      names,
      columns,
      basicColumns: this.#bestColumns(names, (name) => named(byBasicName(withoutRemark(name)))),
      ours: REPORT_FIELDS.every((field, index) => names[index] === field),
      html: /workitemtype|作業項目の種類|작업항목/.test(plain(columnOf("kind")?.name ?? "")),
    };
  }

  isMapped(name: string): boolean {
    return this.#mappings.some(({ column }) => sameName(column, name));
  }

  /** A `--map` that matches nothing is a typo, which would silently lose a column. */
  refuseUnused(names: string[]): void {
    const unused = this.#mappings.find(({ column }) => !names.some((n) => sameName(n, column)));
    if (!unused) return;
    throw new InputError(
      `--map names the column ${quote(unused.column)}, which the file lacks. It has: ${listNames(names)}.`,
    );
  }

  #bestColumns(names: string[], unmapped: (name: string) => Meaning[]): Column[] {
    const meanings = (name: string): Meaning[] => {
      if (!this.isMapped(name)) return isPersonal(name) ? [] : unmapped(name);
      return this.#mappings.flatMap(({ column, field }) =>
        field && sameName(column, name) ? { field, rank: -1, by: "map" } : [],
      );
    };
    const found = names.flatMap((name, index) =>
      meanings(name).map(({ rank, ...rest }) => ({
        rank,
        column: { ...rest, index, name: name.trim() },
      })),
    );
    return FIELDS.flatMap((field) => {
      const candidates = found.filter(({ column }) => column.field === field);
      const best = candidates.reduce((least, { rank }) => Math.min(least, rank), Infinity);
      return candidates.filter(({ rank }) => rank === best).map(({ column }) => column);
    });
  }
}

export const hasField = ({ columns }: Layout, ...fields: Field[]) =>
  columns.some(({ field }) => fields.includes(field));

/** One row of a table, or one object of a JSON file, before it is checked. */
export interface Row extends RowNumber {
  layout: Layout;
  /** Text from a table, and any value from JSON. */
  cells: unknown[];
}
