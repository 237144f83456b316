import { idInPath, isBrokenId, isId, label, matchAt, matchesAt } from "./grammar.js";
import type { Page } from "./page.js";

/** An ID on the page: written out, or in the path of a URL or a link. */
export interface Id {
  id: string;
  start: number;
  end: number;
  /** `broken` is not a UUID; `clash` is in a link whose text and path name different IDs. */
  fault: "broken" | "clash" | undefined;
}

const endsUrl = /[\s<>"`、。，；：！？（）「」『』【】\uFFFC]/;

/** The page's IDs by the offset at which each starts. */
export function findIds(page: Page): Map<number, Id> {
  const ids = new Map<number, Id>();
  const words = /([\w-]*:\/\/|www\.)|[\w-]{6,}/gi;
  for (let word; (word = words.exec(page.text));) {
    const start = word.index;
    if (word[1]) words.lastIndex = endOfUrl(page, words.lastIndex);
    const token = word[1] ? idInPath(page.text.slice(start, words.lastIndex)) : word[0];
    const id = toId(token, start, words.lastIndex);
    if (id) ids.set(start, id);
  }
  for (let start = 0, end; start < page.text.length; start = end) {
    const link = page.contexts[start]?.link;
    end = start + 1;
    if (!link || page.text[start] === " " || page.text[start] === "\n") continue;
    while (page.contexts[end]?.link === link && page.text[end] !== "\n") end++;
    const id = toId(link.id, start, end);
    if (id) addLink(ids, id);
  }
  return ids;
}

function addLink(ids: Map<number, Id>, link: Id): void {
  for (let at = link.start; at < link.end; at++) {
    const shown = ids.get(at);
    if (!shown) continue;
    // A title may hold a commit hash. Only at the start does such a token stand for the ID.
    const standsForId = !shown.fault || at === link.start;
    if (standsForId && !link.id.startsWith(shown.id)) {
      shown.fault = "clash";
      if (link.fault !== "clash") Object.assign(link, { id: shown.id, fault: "clash" });
    } else if (shown.fault) ids.delete(at);
  }
  ids.set(link.start, link);
}

function toId(token: string, start: number, end: number): Id | undefined {
  const whole = isId(token);
  if (!whole && !isBrokenId(token)) return undefined;
  return { id: token.toLowerCase(), start, end, fault: whole ? undefined : "broken" };
}

function endOfUrl({ text, contexts }: Page, from: number): number {
  const first = contexts[from - 1];
  const inside = (at: number) =>
    !endsUrl.test(text[at] ?? " ") &&
    !text.startsWith(",http", at) &&
    contexts[at]?.link === first?.link &&
    contexts[at]?.code === first?.code;
  let end = from;
  while (inside(end)) end++;
  while (end > from && "?!.,:;*_~')]".includes(text.charAt(end - 1))) end--;
  return end;
}

export interface IdList {
  ids: Id[];
  /** The offset after the last ID and its closing quotes or brackets. */
  end: number;
  /** The offset of each remark in brackets between two of its IDs. */
  asides: number[];
  /** It is `none`, or a word for that, instead of IDs. */
  none: boolean;
  /** It begins with `part of`. */
  part: boolean;
}

const brackets = "([{<（【「『";
const wrappers = ` #*_\`"'“‘${brackets}`;
const closers = /[*_`"'”’)\]}>）】」』]*/y;
const separator = /(?: ?[,、，;；&] ?| )?(?:(?:and|&)(?: |(?=\n)))?\n?/iy;
const aside = / ?[(（][^()（）\n]{1,200}[)）](?= ?[,、，;；&]| and\b)/iy;
const none = /(?:none|n\/a|なし|없음)(?![\w-]| of\b)/iy;
const partOf = new RegExp(` ?[*_]{0,3}part[ -]of[*_]{0,3}(?: (?:the )?${label})?:?`, "iy");
// In "Fixes <id>, <id> is left for later", the second ID begins a clause of its own.
const predicate =
  / (?:is|was|has|will|remains|stays|needs|comes|follows|still|should|can)(?:n['’]t|not)?\b/iy;

/** Reads the IDs that begin at an offset. After a label it takes `part of` and broken IDs too. */
export function readIdList(
  page: Page,
  ids: Map<number, Id>,
  from: number,
  afterLabel: boolean,
): IdList {
  const { text, contexts } = page;
  const part = afterLabel && matchesAt(partOf, text, from);
  const list: IdList = { ids: [], end: from, asides: [], none: false, part };
  const skip = (pattern: RegExp, at: number) => at + (matchAt(pattern, text, at)?.length ?? 0);

  for (let next = from, gap = "", previous: Item | undefined; ;) {
    let [at, bracket] = [part && !ids.has(next) ? skip(partOf, next) : next, ""];
    for (; !ids.has(at) && wrappers.includes(text[at] ?? "\n"); at++) {
      if (brackets.includes(text.charAt(at))) bracket ||= text.charAt(at);
    }
    const id = ids.get(at);
    if (!id || (id.fault === "broken" && !afterLabel)) {
      const word = !previous && !part && !contexts[at]?.reason && matchAt(none, text, at);
      return word ? { ...list, end: skip(closers, at + word.length), none: true } : list;
    }
    const end = skip(closers, id.end);
    const item = { bracket, closed: end > id.end, titled: isTitled(text, id) };
    if (previous && (!continuesList(previous, gap, item) || matchesAt(predicate, text, end))) {
      return list;
    }
    if (previous && next - gap.length > list.end) list.asides.push(list.end);
    list.ids.push(id);
    list.end = end;
    previous = item;

    const afterAside = skip(aside, end);
    gap = matchAt(separator, text, afterAside) ?? "";
    next = afterAside + gap.length;
    // Only after a comma or the like does a list go on in the next line.
    const wraps = gap.length > 1 && contexts[next]?.paragraph === contexts[id.start]?.paragraph;
    if (gap.endsWith("\n") ? !wraps : !gap && text[next - 1] !== " ") return list;
  }
}

/** How an ID is written. */
interface Item {
  /** The bracket that opens before it, or "". */
  bracket: string;
  /** A bracket or quote closes right after it. */
  closed: boolean;
  /** It is a link that shows words instead of the ID. */
  titled: boolean;
}

const isTitled = (text: string, { id, start, end }: Id) =>
  !text.slice(start, end).toLowerCase().includes(id.slice(0, 6));

/** False for an ID that is only a remark on the one before, as in "<id> (<id>)". */
function continuesList(previous: Item, gap: string, item: Item): boolean {
  if (item.titled && !previous.titled && !/and|&/i.test(gap)) return false;
  if (!item.bracket) return true;
  const [separated, alike] = [gap.trim() !== "", item.bracket === previous.bracket];
  return item.closed && ("(（".includes(item.bracket) ? separated && alike : separated || alike);
}
