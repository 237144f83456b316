import { matchAt, uuid } from "./grammar.js";
import { type Id, type IdList, readIdList } from "./ids.js";
import { opener } from "./openers.js";
import type { Page } from "./page.js";

/** Words after IDs that say the work is only `partial`, or that leave it in `doubt`. */
export type Qualifier = "partial" | "doubt";

// The patterns read the rest of a sentence, in which this character stands for each further ID.
const ID = "\0";
const filler =
  "(?:(?:but|and|though|although|well|only|just|at least|still|this is|it['’]s|an?) )*";
const clauseStart = `(?:^|[,;:([（、…‐-―]|-+ |\\.{3}) ?[*_]*${filler}`;
const firstClause = `^ ?[,([（]? ?[*_]*${filler}`;
const punctuation = "[*_]* ?(?:[,;:.!?()[\\]（）。、…‐-―]|-+ |$)";
const clauseEnd = `(?:${punctuation}| (?:and|but|only|though|for|by|with|as|since|because|on|in|so|at)\\b)`;
// In "Fixes <id>, partially fixes <id>", the adverb is about the second.
const noOtherId = `(?![^,;()]{0,40}(?:${ID}|#\\d))`;

interface Wording {
  /** These qualify right after the IDs, or at the end of any clause. */
  adverbs: string;
  /** These qualify as a whole clause. In "(partial refunds fail)", the word is part of a title. */
  phrases: string;
  /** These qualify right after the IDs, whatever follows. */
  openings: string;
}

const wordings: Record<Qualifier, Wording> = {
  partial: {
    adverbs:
      "partially|partly|in part|mostly|for the most part|to some (?:extent|degree)|not (?:yet )?(?:fully|completely|entirely)",
    phrases:
      "partial(?: fix| implementation| solution)?|incomplete(?:ly)?|half|part|(?:part|some|most|half) of it|not all of it|first (?:half|part|step)|(?:part|step|phase) (?:\\d+|one|two)(?:(?: of |/)\\w+)?|\\d(?: of |/)\\d",
    openings:
      "(?:except|apart from|only)\\b|(?:[\\w-]+ ){1,3}only(?:\\)|$)|[のをに은는을를의]? ?(?:一部|部分的|일부|부분)",
  },
  doubt: {
    adverbs:
      "maybe|perhaps|probably|possibly|hopefully|presumably|supposedly|tentatively|in theory|i (?:think|hope|believe|guess)",
    phrases:
      "(?:i['’]m |i am )?(?:not (?:\\w+ |100% )?(?:sure|certain)|unsure)|likely|unconfirmed|unverified|not (?:really|yet|quite)|or not|sort of|kind of|right\\?|\\?+|(?:coming )?(?:later|soon)|elsewhere|separately",
    openings:
      "(?:if|unless|assuming|not sure|unsure)\\b|in (?:#\\d|(?:an?|the) (?:follow-?up|(?:other|later|next|separate|future) (?:pr|pull request))|another (?:pr|pull request))|たぶん|多分|おそらく|かも|아마",
  },
};

const rules = Object.entries(wordings).map(([qualifier, { adverbs, phrases, openings }]) => ({
  qualifier: qualifier as Qualifier,
  inSentence: new RegExp(
    [
      `${clauseStart}(?:${adverbs}|${phrases})${clauseEnd}`,
      `\\b(?:${adverbs})${punctuation}`,
      `${firstClause}(?:(?:${adverbs})\\b${noOtherId}|${openings})`,
    ].join("|"),
    "i",
  ),
  asSentence: new RegExp(`^\\(?${filler}(?:${adverbs}|${phrases})(?:,? though)?\\)?$`, "i"),
}));

const MOST_READ = 240;
const anyId = new RegExp(uuid, "gi");
const fromNextId = new RegExp(`${ID}(?![^(]*\\)).*`);
const sentenceEnd = /(?<!\.)[.!](?:\s|$)|[。！\n]/;
// A question mark after a comma, dash, bracket or quote belongs to a title or another clause.
const question = /(?:(?![.!-] )[^\n,;:([（"“「。、‐-―?？]){0,120}(?:\?(?![\w=])|？)/y;
const possessive = /(?<=['’])s\b/y;

/** How the words after a list of IDs, or between its IDs, take back some of what it states. */
export function findQualifier(page: Page, list: IdList): Qualifier | undefined {
  if (isQuestion(page, list.end) || matchAt(possessive, page.text, list.end)) return "doubt";
  for (const offset of [...list.asides, list.end]) {
    const [sentence = "", next = ""] = restOfParagraph(page, offset).split(sentenceEnd, 2);
    const own = sentence.replace(anyId, ID).replace(fromNextId, ID);
    const rule = rules.find(
      ({ inSentence, asSentence }) => inSentence.test(own) || asSentence.test(next),
    );
    if (rule) return rule.qualifier;
  }
  return undefined;
}

/** Whether the clause that goes on at this offset ends with a question mark. */
export function isQuestion({ text, contexts }: Page, offset: number): boolean {
  const clause = matchAt(question, text, offset);
  return clause !== undefined && !contexts[offset + clause.length - 1]?.code;
}

function restOfParagraph({ text, contexts }: Page, from: number): string {
  const rest = text.slice(from, from + MOST_READ);
  const paragraph = contexts[from - 1]?.paragraph;
  for (let end = rest.indexOf("\n"); end >= 0; end = rest.indexOf("\n", end + 1)) {
    if (contexts[from + end + 1]?.paragraph !== paragraph) return rest.slice(0, end);
  }
  return rest;
}

const partialLead = new RegExp(
  `\\b(?:(?:part|half)(?: \\d+(?:/\\d+)?)?[ -]of|partial(?:ly)?|partly)(?: the)?(?: ${opener})?:?\\n?`,
  "gi",
);

/** The IDs after words such as "Part of" and "Partially fixes". */
export function findIdsAfterPartial(page: Page, ids: Map<number, Id>): Set<Id> {
  const found = new Set<Id>();
  let read = 0;
  for (const { 0: lead, index } of page.text.matchAll(partialLead)) {
    if (index < read) continue;
    const list = readIdList(page, ids, index + lead.length, false);
    for (const id of list.ids) found.add(id);
    read = list.end;
  }
  return found;
}
