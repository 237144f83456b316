import type { Page } from "../../../core/contract/operations/tracker.js";
import { oneLine } from "../../../core/text/escape.js";

const joined = (lines: string[]) => lines.map((line) => `${oneLine(line)}\n`).join("");

/** Lines for stdout. Other people's text in them cannot steer the terminal. */
export function say(...lines: string[]): void {
  process.stdout.write(joined(lines));
}

/** Lines for stderr: errors, progress and advice. */
export function warn(...lines: string[]): void {
  process.stderr.write(joined(lines));
}

/** Prints `data` under `--json`, and otherwise the lines for people. */
export function print(options: { json?: boolean }, data: object, lines: string[]): void {
  if (options.json) process.stdout.write(`${JSON.stringify(data, null, 2)}\n`);
  else say(...lines);
}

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
