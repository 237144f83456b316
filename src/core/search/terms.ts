import { stemmer } from "stemmer";
import { BODY_FIELDS, type Feedback } from "../contract/records.js";

// Apostrophes, and characters that show nothing, such as a zero-width space.
const IGNORED = /['‘’ʼ´′＇\p{Default_Ignorable_Code_Point}]/gu;

/** One form for a letter's every width and composition, without what a search ignores. */
const normalize = (text: string) => text.replace(IGNORED, "").normalize("NFKC");

/** Text as a search compares it. Going through capitals makes "ß" meet "ss". */
export const fold = (text: string) =>
  normalize(text).toUpperCase().toLowerCase().replaceAll("ς", "σ");

/** The distinct words of a search, folded. A report matches if it holds each, anywhere. */
export const searchedWords = (search: string) => [...new Set(fold(search).match(/\S+/g))];

/** Scripts whose words are short, and are not set apart by spaces or take particles. */
const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
const IS_CJK = new RegExp(`^[${CJK}]`, "u");
/** A run of CJK, or of other letters and digits. A version such as 2.4.1 stays whole. */
const RUN = new RegExp(
  String.raw`[${CJK}]+|(?:(?![${CJK}])[\p{L}\p{N}\p{M}]|(?<=\d)\.(?=\d))+`,
  "gu",
);
const CAMEL_CASE = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;

/** A longer run is a hash or encoded data, and an index limits the size of its keys. */
const LONGEST_TERM = 60;
/** A report says what is wrong at its start. Logs come after, and would drown that. */
const RANKED_LENGTH = 4000;
const TITLE_WEIGHT = 3;
const KEPT_CHARACTERS = 300_000;

// Stop words, as stems and pairs of letters. In a small tracker they would make unrelated reports look alike.
const STOP_WORDS = new Set(
  `a an and ar as at be but by for from i if in is it my not of on or that the then thi to wa when with
   니다 습니 합니 됩니 입니 어요 해요 에서 ます です ませ せん まし した ない して てい いる`.split(
    /\s+/,
  ),
);

export interface ReportText {
  title: string;
  /** Every other field that is searched. */
  body: string;
}

/** Each term, and how much of the text is about it. */
export type Terms = Map<string, number>;

function slices(run: string, length: number): string[] {
  const letters = Array.from(run);
  return letters.slice(length - 1).map((_, at) => letters.slice(at, at + length).join(""));
}

/** Applies `split` to each run of a text. Most words recur, so its answers are kept. */
function byRun(split: (run: string) => string[]) {
  const known = new Map<string, string[]>();
  let charactersRead = 0;
  return (text: string, take: (piece: string) => void) => {
    // V8 keeps a whole text alive for each substring of it, so the cache is emptied now and then.
    if ((charactersRead += text.length) > KEPT_CHARACTERS) {
      known.clear();
      charactersRead = 0;
    }
    for (const run of text.match(RUN) ?? []) {
      const pieces = known.get(run) ?? split(run);
      known.set(run, pieces);
      for (const piece of pieces) take(piece);
    }
  };
}

const eachFragment = byRun((run) => slices(run, IS_CJK.test(run) ? 2 : 3));

function termsOfRun(run: string): string[] {
  if (IS_CJK.test(run)) return run.length > 1 ? slices(run, 2) : [run];
  if (run.length > LONGEST_TERM) return [];
  const parts = run.split(CAMEL_CASE);
  return (parts.length > 1 ? [run, ...parts] : parts).map((word) => stemmer(fold(word)));
}

const eachTerm = byRun((run) => termsOfRun(run).filter((term) => !STOP_WORDS.has(term)));

/** The short pieces by which an index finds a word inside another. The text must be folded. */
export function fragmentsOf(text: string): Set<string> {
  const fragments = new Set<string>();
  eachFragment(text, (fragment) => fragments.add(fragment));
  return fragments;
}

function countIn(text: string): Terms {
  const counts: Terms = new Map();
  eachTerm(normalize(text.slice(0, RANKED_LENGTH)), (term) =>
    counts.set(term, (counts.get(term) ?? 0) + 1),
  );
  return counts;
}

/** Stems of words, the parts of names in code, and pairs of CJK letters. Repeats count for less. */
export function termsOf({ title, body }: ReportText): Terms {
  const terms = countIn(body);
  for (const [term, count] of terms) terms.set(term, 1 + Math.log(count));
  for (const term of countIn(title).keys()) terms.set(term, (terms.get(term) ?? 0) + TITLE_WEIGHT);
  return terms;
}

export type Searched = Pick<Feedback, "title" | (typeof BODY_FIELDS)[number]>;

export function reportText(report: Searched): ReportText {
  return {
    title: report.title,
    body: BODY_FIELDS.map((field) => report[field])
      .join("\n")
      .trim(),
  };
}
