import type { Page } from "../../../core/contract/operations/tracker.js";

/** Rows in aligned columns under a header, or `whenEmpty`. Put free text in the last column. */
export function table(header: string[], rows: string[][], whenEmpty: string): string[] {
  if (rows.length === 0) return [whenEmpty];
  const all = [header, ...rows];
  const widths = header.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  return all.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

/** A line that says how to see the next page, if there is one. */
export function moreRows({ total, offset }: Page, shown: number): string[] {
  const next = offset + shown;
  return next < total ? [`${total - next} more. See them with --offset ${next}.`] : [];
}
