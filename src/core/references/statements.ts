import { matchAt } from "./grammar.js";
import { type Id, type IdList, readIdList } from "./ids.js";
import { findOpeners, type Opener } from "./openers.js";
import { type Page, reasonIn } from "./page.js";
import { findQualifier, isQuestion } from "./qualifiers.js";
import { endsStatement, startsStatement } from "./sentences.js";

/** An opener and what it names. */
interface Clause {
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

function findClauses(page: Page, ids: Map<number, Id>): Clause[] {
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

/** A list of IDs after an opener, and what the sentence makes of it. */
export interface Statement {
  list: IdList;
  labelled: boolean;
  /** It is about part of the work, as in "part of <id>" and "Fixes <id> partially". */
  partial: boolean;
  /** It `counts`, unless it is `prose` or its opener is in inline `code`. */
  kind: "counts" | "prose" | "code";
}

export function* findStatements(page: Page, ids: Map<number, Id>): Generator<Statement> {
  let previousEnd = -1;
  for (const series of inSeries(page, findClauses(page, ids))) {
    const end = series.at(-1)?.end ?? 0;
    // In "Fixed <id> and fixed <id> earlier", the last words are about both.
    const lastComplete = series.findLastIndex((clause) => isComplete(page, clause));
    const asked = series.length > 1 && isQuestion(page, end);
    let started = false;
    for (const [index, { opener, lists, markup, end: clauseEnd }] of series.entries()) {
      started ||= markup === "plain" && startsStatement(page, opener, { end, previousEnd });
      const stated = started && markup === "plain" && index <= lastComplete && !asked;
      if (stated) previousEnd = clauseEnd;
      for (const list of lists) {
        const qualifier = list.none ? undefined : findQualifier(page, list);
        const counts = stated && (!qualifier || (list.part && qualifier === "partial"));
        const kind = markup === "code" ? "code" : counts ? "counts" : "prose";
        yield { list, labelled: opener.label, partial: list.part || qualifier === "partial", kind };
      }
    }
  }
}

const isComplete = (page: Page, { alone, opener, end }: Clause) =>
  alone || opener.firm || endsStatement(page, end);

/** Groups clauses that are joined, as in "Closes <id>, closes <id>". */
function inSeries(page: Page, clauses: Clause[]): Clause[][] {
  const all: Clause[][] = [];
  for (const clause of clauses) {
    const series = all.at(-1);
    const previous = series?.at(-1);
    if (series && previous && areJoined(page, previous, clause)) series.push(clause);
    else all.push([clause]);
  }
  return all;
}

const joiner = /(?: ?\([^()\n]{1,200}\))?(?:(?: ?[,;、，](?: ?(?:and|&))?| (?:and|&))[ \n]?| )/iy;

function areJoined({ text, contexts }: Page, first: Clause, second: Clause): boolean {
  const { start } = second.opener;
  return (
    (first.opener.verb || first.opener.colon) &&
    first.markup === "plain" &&
    !first.alone &&
    contexts[first.end]?.paragraph === contexts[start]?.paragraph &&
    matchAt(joiner, text, first.end)?.length === start - first.end
  );
}
