import type { IgnoreReason } from "./reading.js";

/** What Markdown knows of a piece of HTML. No stray end tag in the body can undo it. */
export interface Source {
  line: number;
  reason?: IgnoreReason | undefined;
  /** Stands for one span in backticks. */
  span?: object;
}

/** Takes at most one line of HTML. */
export type Write = (html: string, source: Source) => void;

/** Writes HTML that begins on the source's line and may go on to later ones. */
export function writeLines(write: Write, html: string, { line, reason }: Source): void {
  for (let start = 0; start < html.length; line++) {
    const end = html.indexOf("\n", start) + 1 || html.length;
    write(html.slice(start, end), { line, reason });
    start = end;
  }
}
