import pLimit from "p-limit";
import { pullRequestUrl } from "../../contract/pull-request-url.js";
import { NOTES } from "../explain.js";
import { CALLS_AT_ONCE } from "../read.js";
import type { Tracked } from "../tracked.js";
import { hasStanding, historyOf } from "./contains.js";
import type { Fix, LiveRepository, ReleaseContext, Released } from "./context.js";

const MOST_AT_ONCE = 1000;

export interface Tagged {
  tag: string;
  version: string;
  publishedAt: string;
  sha: string;
}

/** Asks GitHub which of these merged pull requests a tag contains, and tells our tracker. */
export async function recordRelease(
  repository: LiveRepository,
  { sha, ...release }: Tagged,
  pulls: Tracked[],
  { github, tracker, policy }: ReleaseContext,
): Promise<Released> {
  const { tag, version } = release;
  const has = historyOf(github, repository, sha);
  const answers = await pLimit(CALLS_AT_ONCE).map(pulls, async (pull) => ({
    ...pull,
    isIn: pull.release?.tag === tag || (await hasStanding(pull.commits, has)),
  }));
  if (policy["dry-run"] || !(await tracker.offers("record_release"))) {
    const why = policy["dry-run"] ? "This is a dry run" : "The token lacks `work-items:write`";
    const fixes = answers.flatMap((pull) => (pull.isIn ? fixesOf(pull, repository) : []));
    return { tag, version, fixes, notes: [`${why}, so the tracker was not told.`] };
  }

  let recorded;
  do {
    const some = answers.splice(0, MOST_AT_ONCE);
    recorded = await tracker.recordRelease({
      ...release,
      repository: `${repository.owner}/${repository.repo}`,
      repositoryId: repository.repositoryId,
      contains: some.filter(({ isIn }) => isIn).map(({ number }) => number),
      lacks: some.filter(({ isIn }) => !isIn).map(({ number }) => number),
      markFixed: policy["on-merge"] === "fixed",
    });
  } while (answers.length > 0);
  const fixes = (recorded?.changeRequests ?? [])
    .filter(({ followUpKind }) => followUpKind !== "part")
    .map(({ id, title, pullRequestUrl }) => ({ id, title, pullRequestUrl }));
  return { tag, version, fixes, notes: recorded?.markRefused ? [NOTES.cannotMark] : [] };
}

function fixesOf({ number, changeRequests }: Tracked, repository: LiveRepository): Fix[] {
  return changeRequests
    .filter(({ stage, followUpKind }) => stage !== "abandoned" && followUpKind !== "part")
    .map(({ id, title }) => ({
      ...{ id, title },
      pullRequestUrl: pullRequestUrl({ ...repository, number }),
    }));
}
