import { matchAt } from "./grammar.js";
import { readIdList, type IdList } from "./id-list.js";
import type { Id } from "./ids.js";
import { findOpeners, type Opener } from "./openers.js";
import { reasonIn, type Page } from "./page/page.js";

/** An opener and what it names. */
export interface Clause {
  opener: Opener;
  /** Several under a label that stands alone, and none when it names a GitHub issue instead. */
  lists: IdList[];
  end: number;
  /** It is a label with nothing after it on its line. */
  alone: boolean;
  /** The opener is in inline `code`, is `hidden` by other markup, or is `plain` text. */
  markup: "code" | "hidden" | "plain";
}

// The opener has taken the `#` of a bare number.
const githubIssue = /(?:(?<=#)| ?[\w.-]{1,40}\/[\w.-]{1,100}#)\d{1,9}\b[)\]]?/y;

export function findClauses(page: Page, ids: Map<number, Id>): Clause[] {
  const { text } = page;
  const clauses: Clause[] = [];
  let read = 0;
  for (const opener of findOpeners(text, ids)) {
    if (opener.start < read) continue;
    const alone = opener.label && text[opener.end] === "\n";
    const lists = (alone ? startsUnder(page, opener) : [opener.end])
      .map((start) => readIdList(page, ids, start, opener.label))
      .filter((list) => list.ids.length > 0 || (list.none && opener.label));
    const issue = opener.verb && matchAt(githubIssue, text, opener.end);
    const end = lists[0]?.end ?? (issue ? opener.end + issue.length : undefined);
    if (end === undefined) continue;
    if (!alone) read = end;
    clauses.push({ opener, lists, end, alone, markup: markupOf(page, opener, lists[0]?.ids[0]) });
  }
  return clauses;
}

function markupOf(page: Page, { start, end }: Opener, firstId?: Id): Clause["markup"] {
  const { contexts } = page;
  if (contexts.slice(start, end).some(({ code }) => code)) return "code";
  // The text of a link to one change request opens nothing outside that link.
  const link = contexts[end - 1]?.link;
  const leavesLink = link?.id && contexts[firstId?.start ?? end]?.link !== link;
  return leavesLink || reasonIn(page, start, end) ? "hidden" : "plain";
}

/** Where the IDs of a label with nothing after it may begin. */
function startsUnder({ text, contexts }: Page, label: Opener): number[] {
  const next = label.end + 1;
  const [from, to] = [contexts[label.start]?.cell, contexts[next]?.cell];
  if (from === to) {
    const items = contexts[next]?.list?.items;
    return items?.[0] === next ? items : [next];
  }
  if (from?.column !== 0 || to?.column !== 1 || from.row !== to.row) return [];
  const lines = [];
  for (let at = next; contexts[at]?.cell === to; at = text.indexOf("\n", at) + 1) lines.push(at);
  return lines;
}
