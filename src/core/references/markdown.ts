import type { Env, MarkdownIt, Token } from "markdown-it";
import { inlineRenderer } from "./markdown-inline.js";
import { createParser } from "./markdown-parser.js";
import { beginsWithLabel } from "./openers.js";
import { mainReason, type Source, type Write, writeLines } from "./page.js";
import type { IgnoreReason } from "./reading.js";

/**
 * Parses blocks, lending each token to `visit` instead of keeping it. A short body can make
 * millions, because markdown-it fills every short row of a table with empty cells.
 */
function visitBlocks(
  parser: MarkdownIt,
  body: string,
  env: Env,
  visit: (token: Token) => void,
): void {
  const state = new parser.block.State(body, parser, env, []);
  const token = new state.Token("", "", 0);
  // A rule fills a token in after pushing it, so it is complete when the next one is pushed.
  state.push = (type, tag, nesting) => {
    if (token.type) visit(token);
    token.type = type;
    token.tag = tag;
    token.nesting = nesting;
    token.content = token.info = "";
    token.map = null;
    state.level += nesting;
    return token;
  };
  parser.block.tokenize(state, 0, state.lineMax);
  if (token.type) visit(token);
}

const containerReasons: Record<string, IgnoreReason> = {
  blockquote_open: "quoted",
  // GitHub hides a footnote that nothing cites, and any other is an aside.
  footnote_open: "mention",
};

/** Renders a body as HTML, in pieces of at most one line. */
export function renderMarkdown(body: string, write: Write): void {
  const parser = createParser(body.length);
  const env: Env = {};
  // A link may be used before it is defined.
  if (body.includes("]:")) visitBlocks(parser, body, env, () => undefined);
  const renderer = new Renderer(parser, env, body, write);
  visitBlocks(parser, body, env, (token) => renderer.block(token));
}

class Renderer {
  private line = 1;
  /** For each open block, the reason that applies inside it. */
  private readonly reasons: (IgnoreReason | undefined)[] = [];
  private openItems = 0;
  /** The value of `openItems` in the outermost unticked task that is open. */
  private taskDepth = Infinity;
  /** For each line of the body, whether it begins with a label. */
  private labelled: boolean[] | undefined;
  private atItemStart = false;
  private column = 0;
  /** The line after the last link definition, and the reason that applied to that. */
  private afterDefinition: Source | undefined;
  private readonly renderInline;
  private readonly escape;

  constructor(
    parser: MarkdownIt,
    env: Env,
    private readonly body: string,
    private readonly output: Write,
  ) {
    this.renderInline = inlineRenderer(parser, env, this.write);
    this.escape = parser.utils.escapeHtml;
  }

  block(token: Token): void {
    const { type, tag, content } = token;
    if (tag === "td" || tag === "th") return;
    if (token.map) this.line = token.map[0] + 1;
    if (type === "reference_definition") {
      const line = (token.map?.[1] ?? 0) + 1;
      this.afterDefinition = { line, reason: mainReason(this.reason, this.taskReason(line)) };
    }
    if (type === "tr_open") this.column = 0;
    if (tag === "li") this.openItems += token.nesting;
    if (this.openItems < this.taskDepth) this.taskDepth = Infinity;

    if (type === "inline" && token.map) this.paragraph(content);
    else if (type === "inline") this.cell(content);
    else if (type === "html_block") this.html(content.endsWith("\n") ? content : `${content}\n`);
    else if (type === "unparsed") this.emit(`${content}\n`, "code");
    else if (type === "fence") this.code(`${token.info}\n${content}`);
    else if (type === "code_block") this.code(content);
    else if (tag) this.tag(token);

    const opensText = type === "paragraph_open" || type === "heading_open";
    this.atItemStart = type === "list_item_open" || (opensText && this.atItemStart);
  }

  private readonly write: Write = (html, source) => {
    const task = this.taskReason(source.line);
    this.output(html, task ? { ...source, reason: mainReason(source.reason, task) } : source);
  };

  /**
   * Markdown puts an unindented line under a task into that task. One with a label was not meant
   * so: many templates end with a checklist, and the line is added right below it.
   */
  private taskReason(line: number): IgnoreReason | undefined {
    if (this.openItems < this.taskDepth) return undefined;
    this.labelled ??= this.body.split("\n").map(beginsWithLabel);
    return this.labelled[line - 1] ? undefined : "unchecked";
  }

  private get reason(): IgnoreReason | undefined {
    // On GitHub a definition is part of a paragraph, which may run on in a quote with no `>`.
    const { line, reason } = this.afterDefinition ?? {};
    return mainReason(this.reasons.at(-1), line === this.line ? reason : undefined);
  }

  private tag({ type, tag, nesting }: Token): void {
    if (nesting > 0) this.reasons.push(mainReason(this.reasons.at(-1), containerReasons[type]));
    if (nesting < 0) this.reasons.pop();
    // The text of a list item may have no <p> to close its tags. A lone end tag only breaks it.
    const opens = nesting >= 0 && !(tag === "p" && this.openItems > 0);
    this.emit(opens ? `<${tag}>` : `</${tag}>`);
  }

  /** A quote's `>` may end an unclosed tag here and vanish, but it was still meant as a quote. */
  private html(text: string): void {
    const write: Write = (html, { line, reason }) =>
      this.write(html, {
        line,
        reason: mainReason(reason, /^ *>/.test(html) ? "quoted" : undefined),
      });
    writeLines(write, text, { line: this.line, reason: this.reason });
  }

  private code(text: string): void {
    this.emit(`<pre>${this.escape(text)}</pre>`, "code");
  }

  private cell(text: string): void {
    // Only the first two columns have a meaning of their own.
    if (this.column++ >= 2 && !text) return;
    this.emit("<td>");
    if (text) this.inline(text);
    this.emit("</td>");
  }

  private paragraph(text: string): void {
    const box = this.atItemStart ? /^\[( *|x)\](?![([])/i.exec(text) : null;
    if (box && !box[1]?.trim()) this.taskDepth = Math.min(this.taskDepth, this.openItems);
    this.inline(text.slice(box?.[0].length));
  }

  private inline(text: string): void {
    this.renderInline(text, { line: this.line, reason: this.reason });
  }

  private emit(html: string, inner?: IgnoreReason): void {
    writeLines(this.write, html, { line: this.line, reason: mainReason(this.reason, inner) });
  }
}
