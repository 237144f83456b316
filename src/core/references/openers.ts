import { label } from "./grammar.js";
import type { Id } from "./ids.js";

/** Words that can open a reference, wherever they stand. */
export interface Opener {
  start: number;
  end: number;
  verb: boolean;
  label: boolean;
  /** It has `:` or `=`. */
  colon: boolean;
  /** It has a colon or a present-tense verb, so the sentence may go on after its IDs. */
  firm: boolean;
}

const subject = "(?:this (?:pr |pull request |change |commit |patch )?|these (?:changes|commits) )";
const adverb = "(?:also,? |fully )";
const past = "(?:fix|clos|resolv|implement|address)ed";
const present = "(?:fix|address)(?:es)?|(?:close|resolve|implement)s?";
const fixFor = "(?:this (?:pr )?is )?(?:a |the )?(?:bug ?|hot)?fix for";
const verb = `(?<fixFor>${fixFor})|${subject}?${adverb}?(?:(?<past>${past})|(?<present>${present}))`;
const noun = "(?:github )?(?:issue|bug|ticket|task)s?";
const words = `(?:${verb})(?: (?:the )?(?:(?<object>${label})(?: ${noun})?|${noun}))?|${label}`;
// Emphasis and quotes stay in the text inside code and HTML blocks.
const punctuation = `[*_"'\`]{0,3}(?: ?(?<colon>[:：=])[*_]{0,3})?(?: ?(?:#|[‐-―−-]{1,2}))?`;

/** The source of a pattern for an opener. */
export const opener = `(?<![a-z\\d])(?:${words})(?![a-z\\d])${punctuation}`;

const anywhere = new RegExp(opener, "gi");
const once = new RegExp(opener, "i");
const hasLabel = new RegExp(label, "i");

/** Whether a line begins with an opener that has a label, after any emphasis or emoji. */
export function beginsWithLabel(line: string): boolean {
  const text = line
    .slice(0, 100)
    .replace(/^(?:\p{Extended_Pictographic}\uFE0F? ?)?[*_`[]{0,3}/u, "");
  const match = once.exec(text);
  return match?.index === 0 && hasLabel.test(match[0]);
}

export function* findOpeners(text: string, ids: Map<number, Id>): Generator<Opener> {
  for (const found of text.matchAll(anywhere)) {
    const start = found.index;
    // In "Fixes [change request](url)" the label is the link's text, and the link is the ID.
    let end = start + 1;
    while (end < start + found[0].length && !ids.has(end)) end++;
    const match = end < start + found[0].length ? once.exec(text.slice(start, end)) : found;
    if (match?.index !== 0 && match !== found) continue;
    const { fixFor, past, present, object, colon } = match.groups ?? {};
    const verb = !!(fixFor ?? past ?? present);
    yield {
      start,
      end: start + match[0].length,
      verb,
      label: !verb || !!object,
      colon: !!colon,
      firm: !!(colon ?? present),
    };
  }
}
