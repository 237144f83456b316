import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/fixes/signs.ts
import { createHash } from "node:crypto";
var PICKED = /\bcherry[- ]picked from (?:commit )?([\da-f]{7,64})\b/gi;
var REVERTED = /\bThis reverts commit ([\da-f]{7,64})\b/gi;
var MERGED = /^(?:Merge pull request|Auto merge of|Merge) #(\d+)/i;
var PICKED_PULL = /\bcherry[- ]pick of #(\d+)/gi;
var TRAILING_NUMBERS = /(?:\s*\(#\d+(?:, ?#\d+)*\))+\s*$/;
var RESOLVED = /^(?:PR Close #|(?:Pull Request resolved|PR-URL): https:\/\/github\.com\/(\S+)\/pull\/)(\d+)\s*$/gim;
var UNDOING = /\b(?:revert(?:s|ed|ing)?|roll(?:ed)?[ -]?back|back(?:ed)?[ -]?out)\b/gi;
var REDOING = /\b(?:re-?appl(?:y|ies|ied)|re-?land(?:s|ed)?)\b/gi;
var LABELS = /^(?:[^\p{L}\p{N}[]+|\[[^\]]*\]|[\w-]+(?:\([^)]*\))?!?:|[A-Z]+-\d+\b)+/u;
var TICKET = /\b[A-Z][A-Z\d]{1,9}-\d+\b/g;
var LONGEST_LINE = 300;
var LONGEST_MESSAGE = 8e3;
var MOST_LISTED = 1e3;
var SAME_SHARE = 0.8;
var UNRELATED_SHARE = 0.2;
var all = (text, pattern) => [...text.matchAll(pattern)].map(([, found = ""]) => found.toLowerCase());
var numbersIn = (text = "") => text.match(/#\d+/g) ?? [];
function withoutCancelled(message) {
  const [start = "", ...items] = message.split(/^\* /m, MOST_LISTED);
  const subjectIn = (item) => subjectOf(item).trim().replace(/^Reapply (".*")$/, 'Revert "Revert $1"');
  const standing = [];
  for (let item = items.pop(); item !== void 0; item = items.pop()) {
    const target = /^Revert "(.*)"$/.exec(subjectIn(item))?.[1];
    const index = target ? items.findLastIndex((one) => subjectIn(one) === subjectIn(target)) : -1;
    if (index >= 0) items.splice(index, 1);
    else standing.unshift(item);
  }
  return [start, ...standing].join("* ");
}
function signLines(message) {
  const lines = withoutCancelled(message).split(/\r?\n/).filter((line) => line.trim());
  const titles = MERGED.test(message) ? 2 : 1;
  const isSign = (line) => /revert|reappl|revers|cherry|^PR |\/pull\/\d+\s*$/i.test(line);
  return lines.filter((line, index) => index < titles || isSign(line)).map((line) => line.slice(0, LONGEST_LINE)).join("\n").slice(0, LONGEST_MESSAGE).replaceAll("\0", "").toWellFormed();
}
var subjectOf = (message) => message.split("\n", 1)[0] ?? "";
var identityOf = ({ authoredAt, message }) => `${authoredAt} ${subjectOf(message)}`;
function titleKeys(title) {
  const words = title.replace(TRAILING_NUMBERS, "").replace(LABELS, "").toLowerCase();
  const key = words.match(/[\p{L}\p{N}]+/gu)?.join(" ");
  return [...key ? [`title ${key}`] : [], ...title.match(TICKET) ?? []];
}
function signsOf({ message }, repository) {
  const [subject = "", second = ""] = message.split("\n", 2);
  const merged = MERGED.exec(subject)?.[1];
  const title = merged ? second : subject;
  const undos = title.match(UNDOING)?.length ?? 0;
  const isAboutAnother = undos > 0 || title.search(REDOING) >= 0;
  const quoted = isAboutAnother ? /"([^"]*)"[^"]*$/.exec(title.replace(/"+/g, '"'))?.[1] : void 0;
  const spokenOf = [
    ...numbersIn(title),
    ...title.match(TICKET) ?? [],
    ...titleKeys(quoted ?? title.replace(UNDOING, "").replace(REDOING, ""))
  ];
  const quotesAnUndo = undos > 1 && (quoted ?? "").search(UNDOING) >= 0;
  const resolved = [...message.matchAll(RESOLVED)].filter(
    ([, named = repository]) => named.toLowerCase() === repository
  );
  const isOwnNumber = !isAboutAnother || quoted !== void 0;
  return {
    copies: [
      ...all(message, PICKED),
      ...isOwnNumber ? numbersIn(TRAILING_NUMBERS.exec(title)?.[0]) : [],
      ...[merged, ...isAboutAnother ? [] : all(title, PICKED_PULL)].flatMap(
        (one) => one ? `#${one}` : []
      ),
      ...resolved.map(([, , number = ""]) => `#${number}`)
    ],
    reverts: all(message, REVERTED),
    mayCopy: [...titleKeys(title), ...isAboutAnother && undos % 2 === 0 ? spokenOf : []],
    mayRevert: undos % 2 === 1 || quotesAnUndo ? spokenOf : []
  };
}
function spokenAgainst(commits, repository) {
  const names = new Set(commits.flatMap((commit) => signsOf(commit, repository).mayRevert));
  return ({ number, title }) => [`#${number}`, ...titleKeys(title)].some((name) => names.has(name));
}
var A_REVERTED_MERGE = "reverted merge";
var shortened = (name) => createHash("sha256").update(/^[\da-f]+$/.test(name) ? name.slice(0, 7) : name).digest("base64url").slice(0, 10);
function mentionsOf(commits, repository) {
  const mentions = commits.flatMap((commit) => [
    commit.sha,
    ...Object.values(signsOf(commit, repository)).flat(),
    .../, reversing$/m.test(commit.message) ? [A_REVERTED_MERGE] : []
  ]);
  return [...new Set(mentions.map(shortened))];
}
var namesOf = ({ number, title, mergeCommit, commits }) => [
  ...[A_REVERTED_MERGE, `#${number}`, mergeCommit ?? "", ...titleKeys(title)],
  ...commits.flatMap(({ sha, message }) => [sha, ...titleKeys(subjectOf(message))])
].map(shortened);
function changedLines(files) {
  const lines = files.flatMap(({ patch = "" }) => patch.split("\n"));
  return new Set(
    lines.filter((line) => /^[+-]\s*\S/.test(line)).map((one) => one.replace(/\s/g, ""))
  );
}
function compareDiffs(commit, pull) {
  const [done, change] = [changedLines(commit), [...changedLines(pull)]];
  const inverted = (line) => (line.startsWith("+") ? "-" : "+") + line.slice(1);
  const shareOf = (lines) => lines.filter((one) => done.has(one)).length / lines.length;
  const [same, inverse] = [shareOf(change), shareOf(change.map(inverted))];
  if (same >= SAME_SHARE && same > inverse) return "same";
  if (inverse >= SAME_SHARE && inverse > same) return "inverse";
  const isUnread = (file) => commit.some(({ path, patch }) => path === file.path && !(patch && file.patch));
  return inverse >= UNRELATED_SHARE || pull.some(isUnread) ? "unclear" : "other";
}

export {
  signLines,
  subjectOf,
  identityOf,
  titleKeys,
  signsOf,
  spokenAgainst,
  mentionsOf,
  namesOf,
  compareDiffs
};
