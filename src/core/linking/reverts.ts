import { unlessMissing } from "../contract/errors.js";
import {
  type Commit,
  isMerged,
  type MergedPullRequest,
  type PullRequests,
} from "./pull-requests.js";

const SAYS_IT_REVERTS = /\bThis reverts commit ([\da-f]{7,64})\b/gi;
const BUTTON_BRANCH = /^revert-([1-9]\d{0,9})-/;
const MOST_COMMITS_TRACED = 30;
const MOST_REVERTED = 100;

const revertedBy = ({ message }: Commit) =>
  [...message.matchAll(SAYS_IT_REVERTS)].map(([, sha = ""]) => sha.toLowerCase());

/** A message may shorten the hash. */
const isAmong = (shas: string[], sha: string) => shas.some((short) => sha.startsWith(short));

/** The numbers of the pull requests that this merged one undoes. */
export async function readReverts(pull: MergedPullRequest, github: PullRequests) {
  const commits = await github.commits(pull);
  const standing = standingCommits(commits);
  const byButton = await revertedByButton(pull, standing, github);
  const undone = byButton ? [byButton] : [];
  const statements = standing.flatMap((commit) =>
    revertedBy(commit)
      .filter((short) => !commits.some(({ sha }) => sha.startsWith(short)))
      .map((short) => ({ commit, short })),
  );
  const shas = statements.map(({ short }) => short);

  const judged = new Set([pull.number, byButton?.number]);
  for (const { commit, short } of statements.slice(0, MOST_COMMITS_TRACED)) {
    if (undone.some(({ merge }) => merge.commit.startsWith(short))) continue;
    for (const target of await github.listMergedWith(pull, short)) {
      if (judged.has(target.number) || target.repositoryId !== pull.repositoryId) continue;
      judged.add(target.number);
      if (!(await isWhollyReverted(target, shas, github))) continue;
      if (!(await cameWithAnother(commit, pull, github))) undone.push(target);
    }
  }
  // The loop also visits those that it adds, down to the top of a stack.
  for (const target of undone) {
    if (undone.length >= MOST_REVERTED) break;
    const isNew = ({ id }: MergedPullRequest) => !undone.some((one) => one.id === id);
    undone.push(...(await mergedInto(target, github)).filter(isNew));
  }
  return undone.map(({ number }) => number).slice(0, MOST_REVERTED);
}

/** Leaves out the commits that a later one in the same pull request undoes. */
function standingCommits(commits: Commit[]): Commit[] {
  const undone: string[] = [];
  return commits.toReversed().filter((commit) => {
    if (isAmong(undone, commit.sha)) return false;
    undone.push(...revertedBy(commit));
    return true;
  });
}

/** The button's commit may name no hash. Its branch does, and only a writer can make a branch. */
async function revertedByButton(pull: MergedPullRequest, commits: Commit[], github: PullRequests) {
  const number = Number(BUTTON_BRANCH.exec(pull.headBranch)?.[1]);
  const hasRevert = commits.some(({ message }) => /^(Revert|Reapply) "/.test(message));
  if (!number || pull.isFromFork || !hasRevert) return undefined;
  const target = await github.get({ ...pull, number }).catch(unlessMissing);
  return target && isMerged(target) && target.number !== pull.number ? target : undefined;
}

async function isWhollyReverted(target: MergedPullRequest, shas: string[], github: PullRequests) {
  if (isAmong(shas, target.merge.commit)) return true;
  const own = (await github.commits(target)).filter(({ isMerge }) => !isMerge);
  return own.length > 0 && own.every(({ sha }) => isAmong(shas, sha));
}

/** Merging `develop` into `main` brings its reverts along. Each counts once, where it began. */
async function cameWithAnother({ sha }: Commit, pull: MergedPullRequest, github: PullRequests) {
  const brought = await github.listMergedWith(pull, sha);
  return brought.some(({ id, merge }) => id !== pull.id && merge.at <= pull.merge.at);
}

/** Undoing a pull request also undoes those that were merged into it, as in a stack. */
async function mergedInto(target: MergedPullRequest, github: PullRequests) {
  if (target.isFromFork) return [];
  const merged = await github.listMergedOn(target, { base: target.headBranch });
  if (merged.length === 0) return [];
  const shas = (await github.commits(target)).map(({ sha }) => sha);
  return merged.filter(({ merge }) => shas.includes(merge.commit));
}
