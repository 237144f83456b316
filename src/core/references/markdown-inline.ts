import type { Env, MarkdownIt, Token } from "markdown-it";
import { mainReason, type Source, type Write, writeLines } from "./page.js";

/** Returns a function that parses a block's text, and gives each token with its offset there. */
function inlineParser(parser: MarkdownIt, env: Env) {
  class State extends parser.inline.State {
    readonly offsets: number[] = [];
    readonly lastCommentEnd = this.src.lastIndexOf("-->");
    pendingStart = 0;

    override pushPending(): Token {
      this.offsets.push(this.pendingStart);
      return super.pushPending();
    }

    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      const token = super.push(type, tag, nesting);
      this.offsets.push(this.pos);
      return token;
    }
  }

  // The link rule moves on before it ends the text ahead of it, so that text's start is noted here.
  parser.inline.ruler.before("text", "note_start", (state, silent) => {
    if (!silent && !state.pending && state instanceof State) state.pendingStart = state.pos;
    return false;
  });
  // After an unclosed `<?`, markdown-it stops looking for comments. GitHub still hides them.
  parser.inline.ruler.before("html_inline", "comment", (state, silent) => {
    const { src, pos } = state;
    if (!src.startsWith("<!--", pos) || !(state instanceof State)) return false;
    if (state.lastCommentEnd < pos) return false;
    if (!silent) state.push("html_inline", "", 0).content = "<!---->";
    state.pos = src.indexOf("-->", pos + 2) + 3;
    return true;
  });

  return (text: string, visit: (token: Token, offset: number) => void): void => {
    const state = new State(text, parser, env, []);
    parser.inline.tokenize(state);
    for (const rule of parser.inline.ruler2.getRules("")) rule(state);
    state.tokens.forEach((token, index) => visit(token, state.offsets[index] ?? 0));
  };
}

/** Returns a function that renders the text of a paragraph, a heading or a cell. */
export function inlineRenderer(parser: MarkdownIt, env: Env, write: Write) {
  const parse = inlineParser(parser, env);
  const escape = parser.utils.escapeHtml;

  function toHtml(token: Token): string {
    if (token.type === "html_inline") return token.content;
    if (token.type === "link_open") return `<a href="${String(token.attrGet("href"))}">`;
    if (token.type === "link_close") return "</a>";
    if (token.type === "hardbreak") return "\n";
    if (token.type === "image") return '<img src="">';
    return escape(token.info === "entity" ? token.content.replace("\n", " ") : token.content);
  }

  // The token has lost its line breaks, so its text comes from the block.
  function writeSpan(span: Token, text: string, offset: number, { line, reason }: Source): void {
    const start = offset + span.markup.length;
    const raw = text.slice(start, text.indexOf(span.markup, start + span.content.length));
    for (const [index, part] of raw.split("\n").entries()) {
      write(escape(index > 0 ? ` ${part}` : part), { line: line + index, reason, span });
    }
  }

  return (text: string, block: Source): void => {
    const open = { struck: 0, math: 0 };
    let [line, lineEnd] = [block.line, text.indexOf("\n")];
    parse(text, (token, offset) => {
      for (; lineEnd >= 0 && lineEnd < offset; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
      const inner = open.math > 0 ? "code" : open.struck > 0 ? "struck" : undefined;
      const source = { line, reason: mainReason(block.reason, inner) };
      if (token.type === "struck" || token.type === "math") open[token.type] += token.nesting;
      else if (token.type === "code_inline") writeSpan(token, text, offset, source);
      else writeLines(write, toHtml(token), source);
    });
  };
}
