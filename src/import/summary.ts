import type { ReportField } from "../contract/records.js";
import type { CheckedRow } from "./check.js";
import type { Layout } from "./columns.js";
import type { Row } from "./row.js";

const PREVIEW = 3;

/** How a file was read, for its user to check. */
export class Summary {
  rows = 0;
  /** The first few reports. */
  readonly preview: CheckedRow[] = [];
  readonly #read = new Map<string, { column: string; field: ReportField }>();
  readonly #leftOut = new Set<string>();
  readonly #unnamed = new WeakMap<Layout, number[]>();

  get columns() {
    return [...this.#read.values()];
  }

  get leftOut(): string[] {
    return [...this.#leftOut];
  }

  add({ layout, cells }: Row, report: CheckedRow): void {
    if (this.preview.length < PREVIEW) this.preview.push(report);
    for (const index of this.#unnamed.get(layout) ?? this.#addLayout(layout)) {
      const cell = cells[index];
      if (typeof cell === "string" && cell.trim()) this.#leftOut.add(`column ${index + 1}`);
    }
    const id = report.id === undefined && layout.columns.find(({ field }) => field === "id");
    if (id && cells[id.index] && this.#read.delete(`id ${id.name}`)) this.#leftOut.add(id.name);
  }

  /** Gives the columns without a name, which are worth naming only if they hold something. */
  #addLayout(layout: Layout): number[] {
    for (const { name, field } of layout.columns) {
      this.#read.set(`${field} ${name}`, { column: name, field });
    }
    const used = new Set(layout.columns.map(({ index }) => index));
    const unnamed: number[] = [];
    for (const [index, name] of layout.names.entries()) {
      if (name.trim() === "") unnamed.push(index);
      else if (!used.has(index)) this.#leftOut.add(name.trim());
    }
    this.#unnamed.set(layout, unnamed);
    return unnamed;
  }
}
