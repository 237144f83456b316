import { unlessMissing } from "../contract/errors.js";
import type { MergedPullRequest, PullRequests } from "./pull-requests.js";

const MOST_CARRIERS = 10;
const MOST_TRIED_EACH = 3;

/** A later pull request that took another's merge further under a new commit, by squash or rebase. */
export interface Carrier {
  pull: MergedPullRequest;
  /** The number of the pull request that it carries. */
  carries: number;
  landed: boolean;
}

export interface Landing {
  /** The merge commit itself is in the default branch. */
  landed: boolean;
  carriers: Carrier[];
}

/** Follows a merge from branch to branch, towards the default one. */
export async function readLanding(pull: MergedPullRequest, github: PullRequests): Promise<Landing> {
  // GitHub answers 404 for histories that have nothing in common.
  const contains = async (ref: string, { merge }: MergedPullRequest) =>
    (await github.contains(pull, ref, merge.commit).catch(unlessMissing)) ?? false;
  const hasLanded = async (one: MergedPullRequest) =>
    one.baseBranch === pull.defaultBranch || contains(pull.defaultBranch, one);

  async function carrierOf(carried: MergedPullRequest, seen: number[]) {
    const later = (await github.listMergedOn(pull, { head: carried.baseBranch }))
      .filter(({ number, merge }) => merge.at >= carried.merge.at && !seen.includes(number))
      .sort((a, b) => a.merge.at.localeCompare(b.merge.at));
    const isToDefault = (one: MergedPullRequest) => Number(one.baseBranch === pull.defaultBranch);
    later.sort((a, b) => isToDefault(b) - isToDefault(a));
    for (const next of later.slice(0, MOST_TRIED_EACH)) {
      if (await contains(next.headSha, carried)) return next;
    }
    return undefined;
  }

  if (await hasLanded(pull)) return { landed: true, carriers: [] };
  const carriers: Carrier[] = [];
  for (let last = pull; carriers.length < MOST_CARRIERS && !carriers.at(-1)?.landed;) {
    const next = await carrierOf(last, [pull.number, ...carriers.map((one) => one.pull.number)]);
    if (!next) break;
    carriers.push({ pull: next, carries: last.number, landed: await hasLanded(next) });
    last = next;
  }
  return { landed: false, carriers };
}
