import type { Layout } from "./columns.js";
import type { RowNumber } from "./problems.js";

/** One row of a table, or one object of a JSON file, before it is checked. */
export interface Row extends RowNumber {
  layout: Layout;
  /** Text from a table, and any value from JSON. */
  cells: unknown[];
}
