import { LONGEST_TEXT, LONGEST_TITLE } from "../../core/contract/inputs.js";
import { BODY_FIELDS } from "../../core/contract/records.js";
import { shorten } from "../../core/text/escape.js";

/** A missing title is taken from the first of these that has text. */
export const TITLE_SOURCES = [
  "description",
  "actualResult",
  "stepsToReproduce",
  "expectedResult",
] as const;

export type Texts = Record<"title" | (typeof BODY_FIELDS)[number], string>;

// A full stop ends a sentence only before a space, and not in "1. Open the app" or "e.g. this".
const SENTENCE_END = /\n|[。！？]+|[!?]+(?=\s)|(?<!^\d+|\b(?:e\.g|i\.e|vs|etc|ver))\.+(?=\s)/i;

function firstSentence(text: string): string {
  const start = text.slice(Math.max(text.search(/^.*[\p{L}\p{N}]/mu), 0)).trimStart();
  const end = SENTENCE_END.exec(start.slice(0, 4 * LONGEST_TITLE));
  return (end ? start.slice(0, end.index + end[0].length) : start).trim();
}

/** Cuts a text after so many code points. */
function cut(text: string, length: number): [string, string] {
  const head = Array.from(text.slice(0, 2 * length))
    .slice(0, length)
    .join("");
  return [head, text.slice(head.length)];
}

/**
 * Makes a row's texts fit a report, and loses none of them: a long title also starts the
 * description, and the end of a long text goes into notes. A missing title is the first sentence.
 */
export function fitText(given: Texts) {
  const texts = { ...given };
  const notes: string[] = [];
  const title = given.title.trim();
  const longTitle = title.length > LONGEST_TITLE && shorten(title, LONGEST_TITLE) !== title;
  if (longTitle) {
    texts.title = shorten(title, LONGEST_TITLE);
    texts.description = given.description ? `${title}\n\n${given.description}` : title;
  } else if (title === "") {
    const main = TITLE_SOURCES.map((field) => given[field]).find((text) => text.trim());
    texts.title = shorten(firstSentence(main ?? ""), LONGEST_TITLE);
  }
  for (const field of BODY_FIELDS) {
    if (texts[field].length <= LONGEST_TEXT) continue;
    const heading = `${field}, continued:\n`;
    let rest: string, part: string;
    [texts[field], rest] = cut(texts[field], LONGEST_TEXT);
    while (rest !== "") {
      [part, rest] = cut(rest, LONGEST_TEXT - heading.length);
      notes.push(heading + part);
    }
  }
  return { texts, notes, longTitle, madeTitle: title === "" };
}
