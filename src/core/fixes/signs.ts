// The habits by which a commit says what it copies or reverts. A commit is named by its hash or by
// `identityOf`, and a pull request by `#12` or by `titleKeys`.
import { createHash } from "node:crypto";
import type { Commit, Comparison, Pull } from "./facts.js";

const PICKED = /\bcherry[- ]picked from (?:commit )?([\da-f]{7,64})\b/gi;
const REVERTED = /\bThis reverts commit ([\da-f]{7,64})\b/gi;
const MERGED = /^(?:Merge pull request|Auto merge of|Merge) #(\d+)/i;
const PICKED_PULL = /\bcherry[- ]pick of #(\d+)/gi;
const TRAILING_NUMBERS = /(?:\s*\(#\d+(?:, ?#\d+)*\))+\s*$/;
/** What merge bots write, where they push a change and close its pull request. */
const RESOLVED =
  /^(?:PR Close #|(?:Pull Request resolved|PR-URL): https:\/\/github\.com\/(\S+)\/pull\/)(\d+)\s*$/gim;
const UNDOING = /\b(?:revert(?:s|ed|ing)?|roll(?:ed)?[ -]?back|back(?:ed)?[ -]?out)\b/gi;
const REDOING = /\b(?:re-?appl(?:y|ies|ied)|re-?land(?:s|ed)?)\b/gi;
/** Such as "🍒", "[Backport 2.4]", "fix(ui):" and "ABC-123 -", which copies add and drop. */
const LABELS = /^(?:[^\p{L}\p{N}[]+|\[[^\]]*\]|[\w-]+(?:\([^)]*\))?!?:|[A-Z]+-\d+\b)+/u;

const TICKET = /\b[A-Z][A-Z\d]{1,9}-\d+\b/g;

const LONGEST_LINE = 300;
const LONGEST_MESSAGE = 8000;
const MOST_LISTED = 1000;
const SAME_SHARE = 0.8;
const UNRELATED_SHARE = 0.2;

const all = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, found = ""]) => found.toLowerCase());
const numbersIn = (text = ""): string[] => text.match(/#\d+/g) ?? [];

/** A squash lists its commits. One that a later one reverts has done nothing, and nor has that. */
function withoutCancelled(message: string): string {
  const [start = "", ...items] = message.split(/^\* /m, MOST_LISTED);
  const subjectIn = (item: string) =>
    subjectOf(item)
      .trim()
      .replace(/^Reapply (".*")$/, 'Revert "Revert $1"');
  const standing: string[] = [];
  for (let item = items.pop(); item !== undefined; item = items.pop()) {
    const target = /^Revert "(.*)"$/.exec(subjectIn(item))?.[1];
    const index = target ? items.findLastIndex((one) => subjectIn(one) === subjectIn(target)) : -1;
    if (index >= 0) items.splice(index, 1);
    else standing.unshift(item);
  }
  return [start, ...standing].join("* ");
}

/** The lines of a message that may hold a sign. The rest is not stored. */
export function signLines(message: string): string {
  const lines = withoutCancelled(message)
    .split(/\r?\n/)
    .filter((line) => line.trim());
  const titles = MERGED.test(message) ? 2 : 1;
  const isSign = (line: string) => /revert|reappl|revers|cherry|^PR |\/pull\/\d+\s*$/i.test(line);
  return lines
    .filter((line, index) => index < titles || isSign(line))
    .map((line) => line.slice(0, LONGEST_LINE))
    .join("\n")
    .slice(0, LONGEST_MESSAGE)
    .replaceAll("\0", "")
    .toWellFormed();
}

export const subjectOf = (message: string) => message.split("\n", 1)[0] ?? "";

/** What a cherry-pick or a rebase keeps of a commit. */
export const identityOf = ({ authoredAt, message }: Commit) =>
  `${authoredAt} ${subjectOf(message)}`;

/** What copies of a title keep: its words without labels, and any ticket's ID. */
export function titleKeys(title: string): string[] {
  const words = title.replace(TRAILING_NUMBERS, "").replace(LABELS, "").toLowerCase();
  const key = words.match(/[\p{L}\p{N}]+/gu)?.join(" ");
  return [...(key ? [`title ${key}`] : []), ...(title.match(TICKET) ?? [])];
}

export interface Signs {
  copies: string[];
  reverts: string[];
  /** Pull requests that it speaks of. Only its diff can tell whether it does so. */
  mayCopy: string[];
  mayRevert: string[];
}

export function signsOf({ message }: Pick<Commit, "message">, repository: string): Signs {
  const [subject = "", second = ""] = message.split("\n", 2);
  const merged = MERGED.exec(subject)?.[1];
  const title = merged ? second : subject;
  const undos = title.match(UNDOING)?.length ?? 0;
  const isAboutAnother = undos > 0 || title.search(REDOING) >= 0;
  const quoted = isAboutAnother
    ? /"([^"]*)"[^"]*$/.exec(title.replace(/"+/g, '"'))?.[1]
    : undefined;
  const spokenOf = [
    ...numbersIn(title),
    ...(title.match(TICKET) ?? []),
    ...titleKeys(quoted ?? title.replace(UNDOING, "").replace(REDOING, "")),
  ];
  // In `Revert "Roll back the SDK"`, the second undo may be only the fix's own title.
  const quotesAnUndo = undos > 1 && (quoted ?? "").search(UNDOING) >= 0;
  const resolved = [...message.matchAll(RESOLVED)].filter(
    ([, named = repository]) => named.toLowerCase() === repository,
  );
  // In `Revert "Fix (#1)" (#2)`, the number after the quotes is the revert's own.
  const isOwnNumber = !isAboutAnother || quoted !== undefined;
  return {
    copies: [
      ...all(message, PICKED),
      ...(isOwnNumber ? numbersIn(TRAILING_NUMBERS.exec(title)?.[0]) : []),
      ...[merged, ...(isAboutAnother ? [] : all(title, PICKED_PULL))].flatMap((one) =>
        one ? `#${one}` : [],
      ),
      ...resolved.map(([, , number = ""]) => `#${number}`),
    ],
    reverts: all(message, REVERTED),
    mayCopy: [...titleKeys(title), ...(isAboutAnother && undos % 2 === 0 ? spokenOf : [])],
    mayRevert: undos % 2 === 1 || quotesAnUndo ? spokenOf : [],
  };
}

/** The pull requests that these commits may undo, as far as their words say. */
export function spokenAgainst(commits: Commit[], repository: string) {
  const names = new Set(commits.flatMap((commit) => signsOf(commit, repository).mayRevert));
  return ({ number, title }: Pull) =>
    [`#${number}`, ...titleKeys(title)].some((name) => names.has(name));
}

/** Anyone who reverts a merge may undo fixes that the message does not name. */
const A_REVERTED_MERGE = "reverted merge";
/** A digest, so that what is passed on is short and holds nobody's text. */
const shortened = (name: string) =>
  createHash("sha256")
    .update(/^[\da-f]+$/.test(name) ? name.slice(0, 7) : name)
    .digest("base64url")
    .slice(0, 10);

/** All that some commits name. If none is among a fix's `namesOf`, they did nothing to it. */
export function mentionsOf(commits: Pick<Commit, "sha" | "message">[], repository: string) {
  const mentions = commits.flatMap((commit) => [
    commit.sha,
    ...(Object.values(signsOf(commit, repository)) as string[][]).flat(),
    ...(/, reversing$/m.test(commit.message) ? [A_REVERTED_MERGE] : []),
  ]);
  return [...new Set(mentions.map(shortened))];
}

export const namesOf = ({ number, title, mergeCommit, commits }: Pull) =>
  [
    ...[A_REVERTED_MERGE, `#${number}`, mergeCommit ?? "", ...titleKeys(title)],
    ...commits.flatMap(({ sha, message }) => [sha, ...titleKeys(subjectOf(message))]),
  ].map(shortened);

/** A file of a diff. GitHub gives no patch for one that is binary or very large. */
export interface ChangedFile {
  path: string;
  patch?: string | undefined;
}

function changedLines(files: ChangedFile[]): Set<string> {
  const lines = files.flatMap(({ patch = "" }) => patch.split("\n"));
  // Files move and are indented anew between branches, so only a line's own text counts.
  return new Set(
    lines.filter((line) => /^[+-]\s*\S/.test(line)).map((one) => one.replace(/\s/g, "")),
  );
}

/** Whether a commit repeats or undoes a pull request's change. It may do other things too. */
export function compareDiffs(commit: ChangedFile[], pull: ChangedFile[]): Comparison["verdict"] {
  const [done, change] = [changedLines(commit), [...changedLines(pull)]];
  const inverted = (line: string) => (line.startsWith("+") ? "-" : "+") + line.slice(1);
  const shareOf = (lines: string[]) => lines.filter((one) => done.has(one)).length / lines.length;
  const [same, inverse] = [shareOf(change), shareOf(change.map(inverted))];
  if (same >= SAME_SHARE && same > inverse) return "same";
  if (inverse >= SAME_SHARE && inverse > same) return "inverse";
  const isUnread = (file: ChangedFile) =>
    commit.some(({ path, patch }) => path === file.path && !(patch && file.patch));
  return inverse >= UNRELATED_SHARE || pull.some(isUnread) ? "unclear" : "other";
}
