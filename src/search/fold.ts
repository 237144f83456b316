// Apostrophes, and characters that show nothing, such as a zero-width space.
const IGNORED = /['‘’ʼ´′＇\p{Default_Ignorable_Code_Point}]/gu;

/** One form for a letter's every width and composition, without what a search ignores. */
export const normalize = (text: string) => text.replace(IGNORED, "").normalize("NFKC");

/** Text as a search compares it. Going through capitals makes "ß" meet "ss". */
export const fold = (text: string) =>
  normalize(text).toUpperCase().toLowerCase().replaceAll("ς", "σ");

/** The distinct words of a search, folded. A report matches if it holds each, anywhere. */
export const searchedWords = (search: string) => [...new Set(fold(search).match(/\S+/g))];
