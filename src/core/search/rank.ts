import { fold, type ReportText, searchedWords, type Terms, termsOf } from "./terms.js";

const MONTH_MS = 30 * 86_400_000;
/** Reports of one bug tend to arrive together, so one from the same day scores this much more. */
const SAME_DAY_BONUS = 0.5;

export interface Ranked {
  terms: Terms;
  createdAt?: string | undefined;
}

/** How many reports there are, and how many of them hold each term. */
export interface TermCounts {
  reports: number;
  holding: Map<string, number>;
}

export const rarity = ({ reports, holding }: TermCounts, term: string) =>
  Math.log(1 + reports / (holding.get(term) ?? 1));

export function countTerms(reports: Ranked[]): TermCounts {
  const holding = new Map<string, number>();
  for (const { terms } of reports) {
    for (const term of terms.keys()) holding.set(term, (holding.get(term) ?? 0) + 1);
  }
  return { reports: reports.length, holding };
}

/** Most like `wanted` first, by the cosine of their TF-IDF weights. Ties keep their order. */
function rank<Report extends Ranked>(wanted: Ranked, reports: Report[], counts: TermCounts) {
  function product(a: Terms, b: Terms): number {
    let sum = 0;
    for (const [term, weight] of a) {
      const other = b.get(term);
      if (other) sum += weight * other * rarity(counts, term) ** 2;
    }
    return sum;
  }
  const wantedSquare = product(wanted.terms, wanted.terms);
  function score({ terms, createdAt = "" }: Ranked): number {
    const shared = product(terms, wanted.terms);
    const months = Math.abs(Date.parse(createdAt) - Date.parse(wanted.createdAt ?? "")) / MONTH_MS;
    const bonus = Number.isNaN(months) ? 0 : SAME_DAY_BONUS / (1 + months);
    return shared && (shared / Math.sqrt(wantedSquare * product(terms, terms))) * (1 + bonus);
  }
  return reports
    .map((report) => ({ report, score: score(report) }))
    .sort((a, b) => b.score - a.score);
}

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
