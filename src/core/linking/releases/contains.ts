import { unlessMissing } from "../../contract/errors.js";
import type { MergeCommit } from "../../contract/operations/list-pull-requests.js";
import type { Repository } from "../../contract/pull-request-url.js";
import type { PullRequests } from "../pull-requests.js";

export type HasCommit = (sha: string) => Promise<boolean>;

/** Asks GitHub whether a commit is in the history of `ref`, once for each commit. */
export function historyOf(github: PullRequests, repository: Repository, ref: string): HasCommit {
  const answers = new Map<string, Promise<boolean>>();
  // GitHub answers 404 for histories that have nothing in common.
  const ask = async (sha: string) =>
    (await github.contains(repository, ref, sha).catch(unlessMissing)) ?? false;
  return (sha) => {
    const answer = answers.get(sha) ?? ask(sha);
    answers.set(sha, answer);
    return answer;
  };
}

/** Whether a history has one of these commits, and no revert of it that itself stands. */
export async function hasStanding(commits: MergeCommit[], has: HasCommit): Promise<boolean> {
  for (const { sha, revertedBy } of commits) {
    if ((await has(sha)) && !(await hasStanding(revertedBy, has))) return true;
  }
  return false;
}
