import MarkdownIt, {
  type ParserBlock,
  type StateBlock,
  type StateInline,
  type Token,
} from "markdown-it";
import { idInPath, matchAt } from "./grammar.js";

const marker = /\[\^[^\]\s]{1,999}\]:[ \t]*/y;

/** A block rule for `[^1]: text`, which takes the lines indented under it as a list item does. */
function footnote(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const { bMarks, tShift, sCount, blkIndent } = state;
  const [start, shift, indent] = [bMarks[line] ?? 0, tShift[line] ?? 0, sCount[line] ?? 0];
  const found = indent - blkIndent < 4 && matchAt(marker, state.src, start + shift);
  if (!found || silent) return !!found;

  const { parentType } = state;
  state.parentType = "footnote";
  state.blkIndent += 4;
  [bMarks[line], tShift[line], sCount[line]] = [start + shift + found.length, 0, state.blkIndent];
  // GitHub moves footnotes to the end. As a table, this one can close no element around it.
  state.push("footnote_open", "table", 1);
  state.md.block.tokenize(state, line, end);
  state.push("footnote_close", "table", -1);
  [bMarks[line], tShift[line], sCount[line]] = [start, shift, indent];
  Object.assign(state, { blkIndent, parentType });
  return true;
}

// Below markdown-it's own limit, past which it drops the rest of the body without a word.
const deepestLevel = 60;

/**
 * Leaves the inside of a container unparsed, as an `unparsed` token, when it is too deep or when
 * quotes have cost too much: markdown-it looks ahead anew for each quote, which can be quadratic.
 */
function boundNesting(parser: ParserBlock, length: number): void {
  const tokenize = parser.tokenize.bind(parser);
  let budget = 0;
  parser.tokenize = (state, start, end) => {
    if (state.level === 0) budget = 3 * length + 20_000;
    const quote = state.parentType === "blockquote";
    if (quote) budget -= (state.bMarks[end] ?? 0) - (state.bMarks[start] ?? 0);
    if (state.level > deepestLevel || (quote && budget < 0)) leaveUnparsed(state, start, end);
    else tokenize(state, start, end);
  };
}

function leaveUnparsed(state: StateBlock, start: number, end: number): void {
  const outside = (line: number) =>
    state.isEmpty(line - 1) && !state.isEmpty(line) && (state.sCount[line] ?? 0) < state.blkIndent;
  state.line = start + 1;
  while (state.line < end && !outside(state.line)) state.line++;
  const token = state.push("unparsed", "", 0);
  token.map = [start, state.line];
  token.content = state.getLines(start, state.line, 0, true);
}

interface Opening {
  token: Token;
  /** The offset at which it can no longer be closed. */
  until: number;
}

/** What is known of one block's text so far. */
interface Progress {
  unclosed: Record<string, Opening[]>;
  lineEnd: number;
}

/**
 * An inline rule for `~`, `~~`, `$` and `$$`. It makes each pair into `struck` or `math` tokens
 * that open and close. Pairs may cross other markup, so it errs towards covering more text.
 */
function strikeOrMath() {
  const progressOf = new WeakMap<StateInline, Progress>();

  return (state: StateInline, silent: boolean): boolean => {
    const { src, pos } = state;
    const character = src[pos];
    if (silent || (character !== "~" && character !== "$")) return false;
    const run = state.scanDelims(pos, character === "~");
    const token = state.push("text", "", 0);
    token.content = src.slice(pos, pos + run.length);
    state.pos += run.length;

    const kind = token.content.slice(0, 2);
    const progress = progressOf.get(state) ?? { unclosed: {}, lineEnd: 0 };
    progressOf.set(state, progress);
    const openings = (progress.unclosed[kind] ??= []);
    const last = openings.at(-1);
    if (last && pos < last.until && (run.can_close || kind === "$$")) {
      openings.pop();
      token.type = last.token.type = character === "~" ? "struck" : "math";
      [last.token.nesting, token.nesting] = [1, -1];
    } else if (run.can_open || kind === "$$") {
      openings.push({ token, until: kind === "$" ? endOfLine(src, pos, progress) : Infinity });
    }
    return true;
  };
}

/** A line's end is found once, or a long line of pairs would take quadratic time. */
function endOfLine(src: string, pos: number, progress: Progress): number {
  if (pos >= progress.lineEnd) progress.lineEnd = src.indexOf("\n", pos);
  if (progress.lineEnd < 0) progress.lineEnd = Infinity;
  return progress.lineEnd;
}

/** markdown-it, taught what GitHub adds to it. Each parser is for one body of this length. */
export function createParser(length: number) {
  const parser = new MarkdownIt({ html: true });
  // Only the ID in a link matters, and one long definition may be used many times.
  parser.normalizeLink = (url) => `/change-requests/${idInPath(url)}`;
  parser.normalizeLinkText = (url) => url;
  parser.validateLink = () => true;
  parser.disable(["strikethrough", "linkify", "newline", "fragments_join"]);
  parser.inline.ruler.before("emphasis", "strike_or_math", strikeOrMath());
  parser.block.ruler.before("reference", "footnote", footnote, {
    alt: ["paragraph", "reference", "blockquote"],
  });
  // markdown-it tries tables first, so `<!-- a | b` could be a header. GitHub tries them last.
  const [table] = parser.block.ruler.getRules("");
  parser.disable("table");
  if (table) parser.block.ruler.before("lheading", "late_table", table, { alt: ["paragraph"] });
  boundNesting(parser.block, length);
  return parser;
}
