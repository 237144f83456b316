import { shorten } from "../../core/text/escape.js";
import type { Cell } from "./cells.js";
import type { CheckedRow } from "./check.js";
import type { Layout, Row } from "./columns.js";
import type { Field } from "./header-names.js";
import type { Format } from "./read-rows.js";

const PREVIEW = 3;
const MOST_UNKNOWN_WORDS = 100;

/** How a file was read, for its user to check. */
export class Summary {
  rows = 0;
  /** Rows without text. */
  skipped = 0;
  /** Rows whose title is the first sentence of their text. */
  titlesMade = 0;
  /** Rows whose title was too long, and rows whose text goes on in notes. */
  readonly shortened = { titles: 0, texts: 0 };
  readonly format: Format = {};
  /** The first few reports. */
  readonly preview: CheckedRow["report"][] = [];
  readonly #unknown = new Map<
    string,
    { column: string; word: string; readAs: string; count: number }
  >();
  readonly #read = new Map<string, { column: string; field: Field }>();
  readonly #leftOut = new Set<string>();
  readonly #unnamed = new WeakMap<Layout, number[]>();

  get columns() {
    return [...this.#read.values()];
  }

  get leftOut(): string[] {
    const read = new Set(this.columns.map(({ column }) => column));
    return [...this.#leftOut].filter((name) => !read.has(name));
  }

  /** The types, statuses and resolutions that we do not know, the most frequent first. */
  get unknownValues() {
    return [...this.#unknown.values()].sort((a, b) => b.count - a.count);
  }

  addUnknown({ column, text }: Cell, readAs: string): void {
    const name = (word: string) => `${column} ${readAs} ${word}`;
    const listed = this.#unknown.size < MOST_UNKNOWN_WORDS || this.#unknown.has(name(text));
    const word = listed ? shorten(text, 60) : "…";
    const entry = this.#unknown.get(name(word)) ?? { column, word, readAs, count: 0 };
    entry.count++;
    this.#unknown.set(name(word), entry);
  }

  add({ layout, cells }: Row, checked: CheckedRow | undefined): void {
    for (const index of this.#unnamed.get(layout) ?? this.#addLayout(layout)) {
      const cell = cells[index];
      if (typeof cell === "string" && cell.trim()) this.#leftOut.add(`column ${index + 1}`);
    }
    if (!checked) {
      this.skipped++;
      return;
    }
    const { report, madeTitle, longTitle } = checked;
    if (this.preview.length < PREVIEW) this.preview.push(report);
    if (madeTitle) this.titlesMade++;
    if (longTitle) this.shortened.titles++;
    if (report.notes.length > 0) this.shortened.texts++;
    // A column named "ID" holds either our UUIDs or another tool's keys.
    const id = layout.columns.find(({ field }) => field === "id");
    if (id && cells[id.index] && this.#read.delete(`${report.id ? "key" : "id"} ${id.name}`)) {
      this.#leftOut.add(id.name);
    }
  }

  /** Gives the columns without a name, which are worth naming only if they hold something. */
  #addLayout(layout: Layout): number[] {
    for (const { name, field } of layout.columns) {
      this.#read.set(`${field} ${name}`, { column: name, field });
    }
    const used = new Set(layout.columns.map(({ index }) => index));
    const unnamed: number[] = [];
    for (const [index, name] of layout.names.entries()) {
      if (used.has(index)) continue;
      if (name.trim() === "") unnamed.push(index);
      else this.#leftOut.add(name.trim());
    }
    this.#unnamed.set(layout, unnamed);
    return unnamed;
  }
}
