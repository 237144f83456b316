import { rank, type Ranked, type TermCounts } from "./rank.js";
import { fold, type ReportText, searchedWords, termsOf } from "./terms.js";

/** Below this, two reports share only a common word or two. */
const LEAST_LIKENESS = 0.05;

export interface Candidate extends ReportText, Ranked {
  id: string;
}

export interface Search {
  query?: string | undefined;
  /** The report to find others like. With a query too, they must also hold its words. */
  example?: Candidate | undefined;
}

export function asCandidate<Report extends Omit<Candidate, "terms">>(report: Report) {
  return { ...report, terms: termsOf(report) };
}

export const wantedBy = ({ query = "", example }: Search): Ranked =>
  example ?? { terms: termsOf({ title: query, body: "" }) };

/**
 * The candidates that answer a search, best first. If none holds every word of the query, those
 * that share two of its terms stand in, so that a sentence finds a report in other words.
 */
export function bestMatches<Report extends Candidate>(
  search: Search,
  candidates: Report[],
  counts: TermCounts,
): Report[] {
  const wanted = wantedBy(search);
  const words = searchedWords(search.query ?? "");
  const others = candidates.filter(({ id }) => id !== search.example?.id);
  const exact = words.length > 0 ? others.filter((report) => holdsAll(report, words)) : others;
  const sharesEnough = ({ terms }: Report) =>
    [...wanted.terms.keys()].filter((term) => terms.has(term)).length >=
    (wanted.terms.size === 1 ? 1 : 2);
  const matches = exact.length > 0 || search.example ? exact : others.filter(sharesEnough);
  return rank(wanted, matches, counts)
    .filter(({ score }) => !search.example || score >= LEAST_LIKENESS)
    .map(({ report }) => report);
}

function holdsAll({ id, title, body }: Candidate, words: string[]): boolean {
  const text = fold(`${title}\n${body}`);
  return words.every((word) => word === id || text.includes(word));
}
