import type { MergeCommit } from "../../contract/operations/list-pull-requests.js";
import { speaksOfReverting } from "../hints.js";
import type { MergedPullRequest } from "../pull-requests.js";
import { reconcile } from "../reconcile.js";
import type { Tracked } from "../tracked.js";
import type { LiveRepository, ReleaseContext } from "./context.js";

const shasOf = (commits: MergeCommit[]): string[] =>
  commits.flatMap(({ sha, revertedBy }) => [sha, ...shasOf(revertedBy)]);

/**
 * Reconciles the recent merges and reverts that the tracker has not heard of: a release often
 * follows a merge within seconds, and a fork's merge gets no run. Says whether there were any.
 */
export async function catchUp(
  repository: LiveRepository,
  { tracked, unreleased }: Record<"tracked" | "unreleased", Tracked[]>,
  context: ReleaseContext,
): Promise<boolean> {
  const unmerged = tracked.filter(({ commits }) => commits.length === 0);
  const fixes = [...unreleased, ...unmerged];
  if (fixes.length === 0 || context.policy["dry-run"]) return false;

  const known = new Set(unreleased.flatMap(({ commits }) => shasOf(commits)));
  const isMissed = (pull: MergedPullRequest) =>
    unmerged.some(({ number }) => number === pull.number) ||
    (!known.has(pull.merge.commit) && mayRevertOneOf(fixes, pull));
  const missed = (await context.github.listMergedOn(repository, {})).filter(isMissed);
  const policy = { ...context.policy, comment: false };
  for (const pull of missed.sort((a, b) => a.merge.at.localeCompare(b.merge.at))) {
    const { failures } = await reconcile(pull, { ...context, policy, mayBeLinked: true });
    if (failures[0]) throw failures[0];
  }
  return missed.length > 0;
}

/** Only a hint, so that reverts of other work cost nothing. A sweep reads them all. */
function mayRevertOneOf(fixes: Tracked[], { title, body, headBranch }: MergedPullRequest) {
  const numbers = new Set(`${title} ${body ?? ""} ${headBranch}`.match(/(?<=#|revert-)\d+/g));
  return (
    speaksOfReverting(title, body, headBranch) &&
    fixes.some(({ number }) => numbers.has(String(number)))
  );
}
