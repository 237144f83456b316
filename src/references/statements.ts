import { findClauses, type Clause } from "./clauses.js";
import { matchAt } from "./grammar.js";
import type { IdList } from "./id-list.js";
import type { Id } from "./ids.js";
import type { Page } from "./page/page.js";
import { findQualifier, isQuestion } from "./qualifiers.js";
import { endsStatement, startsStatement } from "./sentences.js";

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
