import { setImmediate as letOthersRun } from "node:timers/promises";
import {
  type Feedback,
  type FeedbackStatus,
  REPORT_FIELDS,
} from "../../../core/contract/records.js";
import {
  asCandidate,
  bestMatches,
  rarity,
  type Search,
  type TermCounts,
  wantedBy,
} from "../../../core/search/rank.js";
import { reportText } from "../../../core/search/terms.js";
import type { Db } from "../database.js";
import { byNewest, matchingReports } from "./matching.js";
import { reportsWith } from "./tokens.js";
import { EVERY_REPORT, requireIndex } from "./update-index.js";

/** The index gives this many reports, which are then read whole and ranked. */
const MOST_CANDIDATES = 100;
const MOST_TERMS = 40;
/** Commoner terms are not looked up once this many entries of the index have been read. */
const MOST_ENTRIES = 50_000;
const READ_AT_ONCE = 1000;

interface RankedSearch {
  query?: string | undefined;
  example?: Feedback | undefined;
  status?: FeedbackStatus | undefined;
}

const candidateOf = (report: Feedback) => asCandidate({ ...report, ...reportText(report) });

/** The app's reports that answer a query or are like an example, best first. */
export async function rankedReports(db: Db, appId: string, asked: RankedSearch) {
  const { query, status } = asked;
  const search = { query, example: asked.example && candidateOf(asked.example) };
  await requireIndex(db);
  let seqs = query ? await holdingEveryWord(db, appId, query, status) : [];
  if (seqs.length === 0) seqs = await sharingTerms(db, appId, search, status);
  if (seqs.length === 0) return [];

  const selected = db.selectFrom("feedback").select([...REPORT_FIELDS, "seq"]);
  const candidates = [];
  for (const report of (await selected.where("seq", "in", seqs).execute()).sort(byNewest)) {
    if (candidates.push(candidateOf(report)) % 20 === 0) await letOthersRun();
  }
  const terms = [wantedBy(search), ...candidates].flatMap(({ terms }) => [...terms.keys()]);
  return bestMatches(search, candidates, await termCounts(db, appId, terms));
}

/** Of many matches it takes those with the words in their title, and then the newest. */
async function holdingEveryWord(db: Db, appId: string, query: string, status?: string) {
  let best: { seq: number; createdAt: string; inTitle: number }[] = [];
  for await (const rows of matchingReports(db, appId, query)) {
    best = [...best, ...rows.filter((row) => row.status === (status ?? row.status))]
      .sort((a, b) => b.inTitle - a.inTitle || byNewest(a, b))
      .slice(0, MOST_CANDIDATES);
  }
  return best.map(({ seq }) => seq);
}

/** The reports that share the most telling terms with what is wanted. */
async function sharingTerms(db: Db, appId: string, search: Search, status?: string) {
  const { terms } = wantedBy(search);
  const counts = await termCounts(db, appId, [...terms.keys()]);
  const holding = (term: string) => counts.holding.get(term) ?? 1;
  const telling = [...terms]
    // A term that only the example has leads to no other report.
    .filter(([term]) => !search.example || holding(term) > 1)
    .map(([term, weight]) => ({ term, weight: weight * rarity(counts, term) ** 2 }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TERMS);
  const scores = new Map<number, number>();
  let entries = 0;
  for (const { term, weight } of telling) {
    if (entries > 0 && entries + holding(term) > MOST_ENTRIES) continue;
    const seqs = await reportsWith(db, appId, [term]);
    for (const seq of seqs) scores.set(seq, (scores.get(seq) ?? 0) + weight);
    entries += seqs.length;
    await letOthersRun();
  }
  const ordered = [...scores].sort(([, a], [, b]) => b - a).map(([seq]) => seq);
  return firstCandidates(db, appId, ordered, status);
}

async function firstCandidates(db: Db, appId: string, seqs: number[], status?: string) {
  const kept: number[] = [];
  for (let at = 0; at < seqs.length && kept.length < MOST_CANDIDATES; at += READ_AT_ONCE) {
    const some = seqs.slice(at, at + READ_AT_ONCE);
    const query = db.selectFrom("feedback").select(["seq", "appId", "status"]);
    const rows = await query.where("seq", "in", some).execute();
    const fit = rows.filter((row) => row.appId === appId && row.status === (status ?? row.status));
    const fitting = new Set(fit.map(({ seq }) => seq));
    kept.push(...some.filter((seq) => fitting.has(seq)));
    await letOthersRun();
  }
  return kept.slice(0, MOST_CANDIDATES);
}

async function termCounts(db: Db, appId: string, terms: string[]): Promise<TermCounts> {
  const distinct = [...new Set(terms).add(EVERY_REPORT)];
  const holding = new Map<string, number>();
  for (let at = 0; at < distinct.length; at += READ_AT_ONCE) {
    const rows = await db
      .selectFrom("searchTerms")
      .select(["term", "reports"])
      .where("appId", "=", appId)
      .where("term", "in", distinct.slice(at, at + READ_AT_ONCE))
      .execute();
    for (const { term, reports } of rows) holding.set(term, reports);
    await letOthersRun();
  }
  return { reports: holding.get(EVERY_REPORT) ?? 1, holding };
}
