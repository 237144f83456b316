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

/** Where in the Markdown a piece of HTML came from. A stray end tag cannot change its `reason`. */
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

const invisible = /\p{Default_Ignorable_Code_Point}/gu;
// Markdown is not rendered inside an HTML block, but a fence there was still meant as one.
const fence = /^(?:`{3}[^`]*|~{3}.*)$/;

// Within one line of the page, the other fields cannot change.
const isSameContext = (a: TextContext, b: TextContext) =>
  a.line === b.line && a.reason === b.reason && a.code === b.code && a.link === b.link;

/** Lays text out in lines, collapsing white space as a browser does. */
export class Typesetter {
  paragraph = 0;
  private readonly lines: string[] = [];
  private readonly contexts: TextContext[] = [];
  private line = "";
  private space: TextContext | undefined;
  private newItemOf: List | undefined;
  private fenced = false;

  add(text: string, where: TextContext): void {
    if (this.fenced) where.reason = mainReason(where.reason, "code");
    // Markup can cut a line into very many pieces, most of them with the same context.
    const last = this.line ? this.contexts.at(-1) : undefined;
    const context = last && isSameContext(last, where) ? last : where;
    const spaced = text.replace(invisible, "").replace(/\s+/g, " ");
    const words = spaced.trim();
    if (spaced.startsWith(" ")) this.space ??= context;
    if (!words) return;
    if (this.space && this.line) this.append(" ", this.space);
    this.newItemOf?.items.push(this.contexts.length);
    this.newItemOf = undefined;
    this.append(words, context);
    this.space = spaced.endsWith(" ") ? context : undefined;
  }

  /** The next text begins an item of this list. */
  expectItem(list: List | undefined): void {
    this.newItemOf = list;
  }

  endLine(): void {
    const start = this.contexts.length - this.line.length;
    const [first, last] = [this.contexts[start], this.contexts.at(-1)];
    if (!first || !last) return;
    if (typeof first.code === "object" && first.code === last.code && first.line === last.line) {
      for (const context of this.contexts.slice(start)) context.code = undefined;
    }
    if (fence.test(this.line)) this.fenced = !this.fenced;
    this.append("\n", last);
    this.lines.push(this.line);
    this.line = "";
  }

  endParagraph(): void {
    this.endLine();
    this.paragraph++;
    this.fenced = false;
  }

  finish(): Page {
    this.endLine();
    return { text: this.lines.join(""), contexts: this.contexts };
  }

  private append(text: string, context: TextContext): void {
    this.line += text;
    // Growing once is much faster than pushing, for a long line.
    this.contexts.length += text.length;
    this.contexts.fill(context, -text.length);
  }
}
