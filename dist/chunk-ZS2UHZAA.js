import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  retrieval
} from "./chunk-UM6MDNWV.js";
import {
  LARGEST_RESULT_BYTES,
  firstThatFit,
  jsonBytes
} from "./chunk-IX3F42CE.js";
import {
  oneLine,
  shorten
} from "./chunk-XC4ZPBWL.js";

// src/search/rank.ts
var MONTH_MS = 30 * 864e5;
var SAME_DAY_BONUS = 0.5;
var rarity = ({ reports, holding }, term) => Math.log(1 + reports / (holding.get(term) ?? 1));
function countTerms(reports) {
  const holding = /* @__PURE__ */ new Map();
  for (const { terms } of reports) {
    for (const term of terms.keys()) holding.set(term, (holding.get(term) ?? 0) + 1);
  }
  return { reports: reports.length, holding };
}
function rank(wanted, reports, counts) {
  function product(a, b) {
    let sum = 0;
    for (const [term, weight] of a) {
      const other = b.get(term);
      if (other) sum += weight * other * rarity(counts, term) ** 2;
    }
    return sum;
  }
  const wantedSquare = product(wanted.terms, wanted.terms);
  function score({ terms, createdAt = "" }) {
    const shared = product(terms, wanted.terms);
    const months = Math.abs(Date.parse(createdAt) - Date.parse(wanted.createdAt ?? "")) / MONTH_MS;
    const bonus = Number.isNaN(months) ? 0 : SAME_DAY_BONUS / (1 + months);
    return shared && shared / Math.sqrt(wantedSquare * product(terms, terms)) * (1 + bonus);
  }
  return reports.map((report) => ({ report, score: score(report) })).sort((a, b) => b.score - a.score);
}

// src/search/fold.ts
var IGNORED = /['‘’ʼ´′＇\p{Default_Ignorable_Code_Point}]/gu;
var normalize = (text) => text.replace(IGNORED, "").normalize("NFKC");
var fold = (text) => normalize(text).toUpperCase().toLowerCase().replaceAll("\u03C2", "\u03C3");
var searchedWords = (search) => [...new Set(fold(search).match(/\S+/g))];

// src/search/snippet.ts
var LENGTH = 160;
var PIECE = /.{1,30}\s|.{1,30}/gsu;
function snippet(body, query = "") {
  const words = searchedWords(query);
  const pieces = oneLine(body).replace(/\s+/g, " ").trim().match(PIECE) ?? [];
  const from = (at, count) => pieces.slice(at, at + count).join("");
  const holdsWord = (text) => words.some((word) => text.includes(word));
  const found = pieces.findIndex((_, at) => holdsWord(fold(from(at, 2))));
  return shorten(found > 0 ? `\u2026${from(found, LENGTH)}` : from(0, LENGTH), LENGTH);
}

// src/context/search-result.ts
var LONGEST_VERSION = 60;
function searchRow(report, query) {
  const { id, kind, status, title, createdAt } = report;
  const appVersion = shorten(report.appVersion, LONGEST_VERSION);
  return { id, kind, status, title, appVersion, createdAt, snippet: snippet(report.body, query) };
}
var ROWS_LEFT_OUT = {
  source: "feedback",
  error: "too_large: The weakest matches are left out. Narrow the search with words or a status."
};
function searchResult(rows, warnings) {
  const whole = { feedback: rows, retrieval: retrieval(warnings) };
  if (jsonBytes(whole) <= LARGEST_RESULT_BYTES) return whole;
  const empty = { feedback: [], retrieval: retrieval([...warnings, ROWS_LEFT_OUT]) };
  return { ...empty, feedback: firstThatFit(rows, LARGEST_RESULT_BYTES - jsonBytes(empty)) };
}

// node_modules/stemmer/index.js
var step2list = {
  ational: "ate",
  tional: "tion",
  enci: "ence",
  anci: "ance",
  izer: "ize",
  bli: "ble",
  alli: "al",
  entli: "ent",
  eli: "e",
  ousli: "ous",
  ization: "ize",
  ation: "ate",
  ator: "ate",
  alism: "al",
  iveness: "ive",
  fulness: "ful",
  ousness: "ous",
  aliti: "al",
  iviti: "ive",
  biliti: "ble",
  logi: "log"
};
var step3list = {
  icate: "ic",
  ative: "",
  alize: "al",
  iciti: "ic",
  ical: "ic",
  ful: "",
  ness: ""
};
var consonant = "[^aeiou]";
var vowel = "[aeiouy]";
var consonants = "(" + consonant + "[^aeiouy]*)";
var vowels = "(" + vowel + "[aeiou]*)";
var gt0 = new RegExp("^" + consonants + "?" + vowels + consonants);
var eq1 = new RegExp(
  "^" + consonants + "?" + vowels + consonants + vowels + "?$"
);
var gt1 = new RegExp("^" + consonants + "?(" + vowels + consonants + "){2,}");
var vowelInStem = new RegExp("^" + consonants + "?" + vowel);
var consonantLike = new RegExp("^" + consonants + vowel + "[^aeiouwxy]$");
var sfxLl = /ll$/;
var sfxE = /^(.+?)e$/;
var sfxY = /^(.+?)y$/;
var sfxIon = /^(.+?(s|t))(ion)$/;
var sfxEdOrIng = /^(.+?)(ed|ing)$/;
var sfxAtOrBlOrIz = /(at|bl|iz)$/;
var sfxEED = /^(.+?)eed$/;
var sfxS = /^.+?[^s]s$/;
var sfxSsesOrIes = /^.+?(ss|i)es$/;
var sfxMultiConsonantLike = /([^aeiouylsz])\1$/;
var step2 = /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/;
var step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/;
var step4 = /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/;
function stemmer(value) {
  let result = String(value).toLowerCase();
  if (result.length < 3) {
    return result;
  }
  let firstCharacterWasLowerCaseY = false;
  if (result.codePointAt(0) === 121) {
    firstCharacterWasLowerCaseY = true;
    result = "Y" + result.slice(1);
  }
  if (sfxSsesOrIes.test(result)) {
    result = result.slice(0, -2);
  } else if (sfxS.test(result)) {
    result = result.slice(0, -1);
  }
  let match;
  if (match = sfxEED.exec(result)) {
    if (gt0.test(match[1])) {
      result = result.slice(0, -1);
    }
  } else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1];
    if (sfxAtOrBlOrIz.test(result)) {
      result += "e";
    } else if (sfxMultiConsonantLike.test(result)) {
      result = result.slice(0, -1);
    } else if (consonantLike.test(result)) {
      result += "e";
    }
  }
  if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1] + "i";
  }
  if ((match = step2.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step2list[match[2]];
  }
  if ((match = step3.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step3list[match[2]];
  }
  if (match = step4.exec(result)) {
    if (gt1.test(match[1])) {
      result = match[1];
    }
  } else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) {
    result = match[1];
  }
  if ((match = sfxE.exec(result)) && (gt1.test(match[1]) || eq1.test(match[1]) && !consonantLike.test(match[1]))) {
    result = match[1];
  }
  if (sfxLl.test(result) && gt1.test(result)) {
    result = result.slice(0, -1);
  }
  if (firstCharacterWasLowerCaseY) {
    result = "y" + result.slice(1);
  }
  return result;
}

// src/search/terms.ts
var CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
var IS_CJK = new RegExp(`^[${CJK}]`, "u");
var RUN = new RegExp(
  String.raw`[${CJK}]+|(?:(?![${CJK}])[\p{L}\p{N}\p{M}]|(?<=\d)\.(?=\d))+`,
  "gu"
);
var CAMEL_CASE = new RegExp("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "u");
var LONGEST_TERM = 60;
var RANKED_LENGTH = 4e3;
var TITLE_WEIGHT = 3;
var KEPT_CHARACTERS = 3e5;
var GRAMMAR = new Set(
  `a an and ar as at be but by for from i if in is it my not of on or that the then thi to wa when with
   \uB2C8\uB2E4 \uC2B5\uB2C8 \uD569\uB2C8 \uB429\uB2C8 \uC785\uB2C8 \uC5B4\uC694 \uD574\uC694 \uC5D0\uC11C \u307E\u3059 \u3067\u3059 \u307E\u305B \u305B\u3093 \u307E\u3057 \u3057\u305F \u306A\u3044 \u3057\u3066 \u3066\u3044 \u3044\u308B`.split(
    /\s+/
  )
);
function slices(run, length) {
  const letters = Array.from(run);
  return letters.slice(length - 1).map((_, at) => letters.slice(at, at + length).join(""));
}
function byRun(split) {
  const known = /* @__PURE__ */ new Map();
  let charactersRead = 0;
  return (text, take) => {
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
var eachFragment = byRun((run) => slices(run, IS_CJK.test(run) ? 2 : 3));
function termsOfRun(run) {
  if (IS_CJK.test(run)) return run.length > 1 ? slices(run, 2) : [run];
  if (run.length > LONGEST_TERM) return [];
  const parts = run.split(CAMEL_CASE);
  return (parts.length > 1 ? [run, ...parts] : parts).map((word) => stemmer(fold(word)));
}
var eachTerm = byRun((run) => termsOfRun(run).filter((term) => !GRAMMAR.has(term)));
function fragmentsOf(text) {
  const fragments = /* @__PURE__ */ new Set();
  eachFragment(text, (fragment) => fragments.add(fragment));
  return fragments;
}
function countIn(text) {
  const counts = /* @__PURE__ */ new Map();
  eachTerm(
    normalize(text.slice(0, RANKED_LENGTH)),
    (term) => counts.set(term, (counts.get(term) ?? 0) + 1)
  );
  return counts;
}
function termsOf({ title, body }) {
  const terms = countIn(body);
  for (const [term, count] of terms) terms.set(term, 1 + Math.log(count));
  for (const term of countIn(title).keys()) terms.set(term, (terms.get(term) ?? 0) + TITLE_WEIGHT);
  return terms;
}

// src/search/best-matches.ts
var LEAST_LIKENESS = 0.05;
function asCandidate(report) {
  return { ...report, terms: termsOf(report) };
}
var wantedBy = ({ query = "", example }) => example ?? { terms: termsOf({ title: query, body: "" }) };
function bestMatches(search, candidates, counts) {
  const wanted = wantedBy(search);
  const words = searchedWords(search.query ?? "");
  const others = candidates.filter(({ id }) => id !== search.example?.id);
  const exact = words.length > 0 ? others.filter((report) => holdsAll(report, words)) : others;
  const sharesEnough = ({ terms }) => [...wanted.terms.keys()].filter((term) => terms.has(term)).length >= (wanted.terms.size === 1 ? 1 : 2);
  const matches = exact.length > 0 || search.example ? exact : others.filter(sharesEnough);
  return rank(wanted, matches, counts).filter(({ score }) => !search.example || score >= LEAST_LIKENESS).map(({ report }) => report);
}
function holdsAll({ id, title, body }, words) {
  const text = fold(`${title}
${body}`);
  return words.every((word) => word === id || text.includes(word));
}

export {
  fold,
  searchedWords,
  fragmentsOf,
  termsOf,
  rarity,
  countTerms,
  searchRow,
  searchResult,
  asCandidate,
  wantedBy,
  bestMatches
};
