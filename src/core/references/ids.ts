import { idInPath, isBrokenId, isId } from "./grammar.js";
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
