import { mainReason, type List, type Page, type TextContext } from "./page.js";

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
