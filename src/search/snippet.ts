import { oneLine, shorten } from "../text/escape.js";
import { fold, searchedWords } from "./fold.js";

const LENGTH = 160;
/** Folding changes a text's length, so the match is looked for piece by piece. */
const PIECE = /.{1,30}\s|.{1,30}/gsu;

/** One short line of a report's text: around the first word of the query, or else its start. */
export function snippet(body: string, query = ""): string {
  const words = searchedWords(query);
  const pieces = oneLine(body).replace(/\s+/g, " ").trim().match(PIECE) ?? [];
  const from = (at: number, count: number) => pieces.slice(at, at + count).join("");
  const holdsWord = (text: string) => words.some((word) => text.includes(word));
  const found = pieces.findIndex((_, at) => holdsWord(fold(from(at, 2))));
  return shorten(found > 0 ? `…${from(found, LENGTH)}` : from(0, LENGTH), LENGTH);
}
