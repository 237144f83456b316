import { matchAt, matchesAt } from "./grammar.js";
import { opener as anyOpener, type Opener } from "./openers.js";
import type { Page } from "./page/page.js";
import { endsUnfinished, isUnfinished } from "./unfinished-line.js";

// Each of these looks back from an offset, over a bounded stretch.
const emoji =
  "(?![☐⬜])[\\p{Extended_Pictographic}\\p{Emoji_Modifier}\\p{RI}\\uFFFC]|:[\\w+-]{1,40}:";
const listMarker = "[*+•・‣◦✓-]|(?<=^|\\n)\\d{1,3}[.)]|\\[[xX]\\]|[\\d#*]\\u20E3";
const ornament = new RegExp(`(?<=(${emoji}|${listMarker}|[ _#]))`, "uy");
const stop = /(?<=([.!?。！？])[)\]"'”’）」』*_]{0,4})/y;
const abbreviation = /(?<=(?:\b(?:[a-z]\.[a-z]|eg|ie|ex|cf|vs|viz|incl|esp|approx)|\.)\.\W{0,4})/iy;
const etc = /(?<=\betc\.\W{0,4})/iy;
const negation = /(?<=(?:\b(?:not|cannot|never|nor)|n['’]t)(?: yet| fully)?:?\n)/iy;

const ending = /\n| ?(?:[.!](?=[\s)\]"'”’*_])|[。！:：([{（【「‐-―−]|-+\s)/y;
const runsOn = new RegExp(`\\n(?!${anyOpener})[a-z']+[\\s,.]`, "iy");

// A commit, a pull request or a change request. Brackets after one describe it, not this one.
const otherWork = /#\d|\b(?:pr|pull request) \d|:\/\/|\b(?=[a-f]*\d)[\da-f]{7,40}\b/i;

/** What stands around an opener. */
export interface Surroundings {
  /** Where its IDs end, or those of the last opener joined to it, as in "Closes A, closes B". */
  end: number;
  /** Where the last reference ended. A line that ends with one needs no full stop. */
  previousEnd: number;
}

/** Whether an opener starts a line or a sentence, or brackets that end a line. */
export function startsStatement(page: Page, opener: Opener, around: Surroundings): boolean {
  const { text, contexts } = page;
  const context = contexts[opener.start];
  const lowerCase = matchesAt(/[a-z]/y, text, opener.start);
  const start = skipOrnaments(page, opener.start);
  if (start > 0 && text[start - 1] !== "\n") {
    const spaced = text.slice(start, opener.start).includes(" ");
    return endsSentence(page, start, spaced, lowerCase) || fillsLastBrackets(page, opener, around);
  }

  const sameParagraph = contexts[start - 1]?.paragraph === context?.paragraph;
  // "This does not" may stand above the verb, or above the list that it is in.
  const above = sameParagraph ? start : context?.list?.items[0];
  if (opener.verb && above !== undefined && matchesAt(negation, text, above)) return false;
  if (!sameParagraph || opener.colon) return true;
  if (matchesAt(abbreviation, text, start - 1) && text[start - 3] !== ".") return false;
  if (!lowerCase || start < opener.start) return true;
  if (around.previousEnd === start - 1 || endsSentence(page, start - 1, true, lowerCase))
    return true;
  return opener.verb && endsLine(page, around.end) && !isUnfinished(lineBefore(text, start - 1));
}

/** As in "Restyle the header (closes <id>)". */
function fillsLastBrackets(page: Page, opener: Opener, { end }: Surroundings): boolean {
  const { text, contexts } = page;
  const bracket = opener.start - 1;
  if (!opener.verb || !opener.firm || !matchesAt(/(?<!\w)[([]|（/y, text, bracket)) return false;
  if (!matchesAt(/(?<=[)\]）])/y, text, end) || !endsLine(page, end)) return false;
  const before = lineBefore(text, bracket);
  return (
    !otherWork.test(before) &&
    !contexts.slice(bracket - before.length, bracket).some(({ link }) => link) &&
    !matchesAt(abbreviation, text, bracket) &&
    !endsUnfinished(before.trimEnd())
  );
}

const lineBefore = (text: string, end: number) =>
  text.slice(text.lastIndexOf("\n", end - 1) + 1, end);

const endsLine = (page: Page, offset: number) =>
  matchesAt(/[.。]\n/y, page.text, offset) ||
  (page.text[offset] === "\n" && endsStatement(page, offset));

/** Whether the line or sentence ends at this offset, or a dash, colon or bracket follows. */
export function endsStatement({ text, contexts }: Page, offset: number): boolean {
  const wrapped =
    contexts[offset + 1]?.paragraph === contexts[offset]?.paragraph &&
    matchesAt(/\n[a-z]/y, text, offset) &&
    matchesAt(runsOn, text, offset);
  return !wrapped && matchAt(ending, text, offset) !== undefined;
}

/** Steps back over list markers, emoji, struck text and the like. */
function skipOrnaments({ text, contexts }: Page, from: number): number {
  let at = from;
  while (at > 0 && text[at - 1] !== "\n") {
    ornament.lastIndex = at;
    const length = contexts[at - 1]?.reason === "struck" ? 1 : ornament.exec(text)?.[1]?.length;
    if (!length) break;
    at -= length;
  }
  return at;
}

function endsSentence({ text, contexts }: Page, end: number, spaced: boolean, lowerCase: boolean) {
  stop.lastIndex = end;
  const mark = stop.exec(text)?.[1];
  if (!mark || contexts[end - 1]?.code) return false;
  if ("。！？".includes(mark)) return true;
  return spaced && !matchesAt(abbreviation, text, end) && !(lowerCase && matchesAt(etc, text, end));
}
