import { MOST_ITEMS } from "../contract/operations/fixes.js";
import { mentionsOf, signLines, signsOf } from "../fixes/signs.js";
import { updateHistory } from "./history.js";
import { readRecentFixes } from "./in-memory.js";
import { keepsFacts, knownOf } from "./lookup.js";
import type { Reconciled, TrackerContext } from "./outcome.js";
import type { LiveRepository } from "./pull-requests.js";
import { outdatedNumbers, reconcileAll } from "./reconcile.js";

/** What a push's event says, without anyone's text. */
export interface Push {
  branch: string;
  /** What its commits name. Null if they do not tell all that it did, as when it is forced. */
  mentions: string[] | null;
  mayRevert: boolean;
}

interface PushEvent {
  ref: string;
  forced?: boolean;
  deleted?: boolean;
  commits?: { id: string; message: string }[];
}

/** `undefined` for a tag's. */
export function readPush(event: PushEvent, repository: string): Push | undefined {
  const branch = /^refs\/heads\/(.+)/.exec(event.ref)?.[1];
  if (!branch) return undefined;
  const commits = (event.commits ?? []).map(({ id, message }) => ({
    sha: id,
    message: signLines(message),
  }));
  const mentions = mentionsOf(commits, repository.toLowerCase());
  const isTold = !event.forced && !event.deleted && mentions.length <= MOST_ITEMS;
  const signs = commits.map((commit) => signsOf(commit, repository));
  return {
    branch,
    mentions: isTold ? mentions : null,
    mayRevert: signs.some(({ reverts, mayRevert }) => reverts.length + mayRevert.length > 0),
  };
}

/** Whether a push may have moved a fix. It asks only the tracker, since most pushes have not. */
export async function mayMoveFix(
  repository: Omit<LiveRepository, "isPrivate">,
  { branch, mentions, mayRevert }: Push,
  tracker: TrackerContext["tracker"],
): Promise<boolean> {
  if (!(await keepsFacts(tracker))) return mayRevert;
  const known = await knownOf(tracker, repository, { mentions: mentions ?? [] });
  // A copy on any other branch matters only once a build has it.
  const isFollowed = branch === repository.defaultBranch || !!known?.branches.includes(branch);
  return !!known && isFollowed && (mentions === null || known.mentionsFix);
}

/** Reads the repository's new commits, and reconciles the pull requests whose fixes they moved. */
export async function followCommits(
  repository: LiveRepository,
  given: TrackerContext,
): Promise<Reconciled[]> {
  const context = { ...given, hasHistory: true };
  if (await keepsFacts(context.tracker)) await updateHistory(repository, context);
  else context.fixStates = await readRecentFixes(repository, context);
  return reconcileAll(repository, await outdatedNumbers(repository, context), context);
}
