import { matchAt, matchesAt } from "./grammar.js";
import { type Opener, opener as anyOpener } from "./openers.js";
import type { Page } from "./page.js";

const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|")})`;

// Words that a sentence does not end with, so that what follows belongs to it.
const needsMore = anyOf(`
  to and or but nor not never cannot will would shall should can could may might must do does did
  is are was were be been has have had help helps please let's lets gonna also then just still yet
  even maybe perhaps almost half partially partly that which who what whether if when unless until
  because since than a an the of for with without as like write say says said todo`);

// Words that could be the subject of a verb on the next line, or could qualify that verb.
const subjectOrAdverb = anyOf(`
  i we you they he she it one \\w+(?:body|one|thing) pr prs request commit patch change changes
  branch release version follow-?up later soon first next now \\w{3,}ly`);

const lastWord = new RegExp(`(?:(?:^|\\W)${needsMore}|n['’]t|['’](?:ll|d))[*_:]*$`, "i");
const lastWordOrMark = new RegExp(
  `\\b${subjectOrAdverb}$|[,;:(/&=、，：‐-―をはがにでとのもへ은는을를-]$`,
  "i",
);
const lastNumber = /(?:^|[,.;] |\b(?:and|but|while|since|because|that|only|pr) )#\d+$/i;

// A line that states a change begins with a verb or "This". These begin some other sentence.
const firstWord = anyOf(`
  the a an another that those my our your their its some no nothing neither only if whether when
  once unless until maybe perhaps hopefully will would should can could may might does did`);
const otherSentence = new RegExp(`(?:^|[.!?;,] )${firstWord} [^.!?]*$`, "i");

/** Whether text ends in a word such as "to", "not" or "should". */
const endsUnfinished = (text: string): boolean => lastWord.test(text.slice(-40));

/** Whether a line with no full stop may go on into the next. When unsure, it says that it does. */
function isUnfinished(line: string): boolean {
  const end = line.slice(-160);
  return (
    endsUnfinished(end) ||
    lastWordOrMark.test(end.slice(-40)) ||
    lastNumber.test(end) ||
    otherSentence.test(end)
  );
}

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
