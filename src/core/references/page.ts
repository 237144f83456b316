import type { IgnoreReason } from "./reading.js";

/** A body as its reader sees it: lines of text with single spaces, and the markup around each character. */
export interface Page {
  text: string;
  /** One for each UTF-16 unit of `text`. */
  contexts: TextContext[];
}

/** The markup around a character. */
export interface TextContext {
  /** The line of the body, from 1. */
  line: number;
  /** Why nothing here can be a reference. */
  reason: IgnoreReason | undefined;
  /** Lines of one paragraph share this number. */
  paragraph: number;
  /** Inline code: an HTML tag, or an object that stands for one span in backticks. */
  code: "tag" | object | undefined;
  /** A link, with the ID in its path or "". */
  link: { id: string } | undefined;
  cell: Cell | undefined;
  list: List | undefined;
}

export interface Cell {
  row: object;
  column: number;
}

export interface List {
  /** The offset in the page's text at which each item begins. */
  items: number[];
}

/** Stands in the text for an image or a rule. */
export const picture = "\uFFFC";

// What usually encloses the others comes first: it is what the author has to move the ID out of.
const precedence: IgnoreReason[] = [
  "collapsed",
  "quoted",
  "code",
  "unchecked",
  "struck",
  "mention",
  "malformed",
];

/** Of two reasons that both apply, the one to report. */
export const mainReason = (a: IgnoreReason | undefined, b: IgnoreReason | undefined) =>
  a && b && precedence.indexOf(b) < precedence.indexOf(a) ? b : (a ?? b);

/** The reason that applies to any part of a stretch of text. */
export function reasonIn({ contexts }: Page, start: number, end: number): IgnoreReason | undefined {
  let reason: IgnoreReason | undefined;
  for (let at = start; at < end; at++) reason = mainReason(reason, contexts[at]?.reason);
  return reason;
}
