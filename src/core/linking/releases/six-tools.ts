import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import { readPages } from "../../context/read-pages.js";
import { unlessMissing } from "../../contract/errors.js";
import type { MergeCommit } from "../../contract/operations/list-pull-requests.js";
import type { AnyChangeRequest } from "../../contract/operations/tracker.js";
import { parsePullRequestUrl } from "../../contract/pull-request-url.js";
import { readReferences } from "../../references/read.js";
import { isInSameRepository } from "../disclose.js";
import { speaksOfReverting } from "../hints.js";
import { isCopy, isTrusted } from "../holds.js";
import { isMerged, type MergedPullRequest } from "../pull-requests.js";
import { CALLS_AT_ONCE } from "../read.js";
import { readReverts } from "../reverts.js";
import { type HasCommit, hasStanding } from "./contains.js";
import type { Fix, LiveRepository, ReleaseContext } from "./context.js";
import { type Previous, readRange } from "./range.js";

// A tracker with only the six tools stores nothing after the link, so all of it is read from GitHub.

/** The linked fixes that a commit contains and the tag `previous` does not. */
export async function listWithSixTools(
  repository: LiveRepository,
  sha: string,
  previous: Previous | undefined,
  context: ReleaseContext,
): Promise<{ fixes: Fix[]; complete: boolean }> {
  const { github } = context;
  const { items: records, complete } = await readPages(async (range) => {
    const { changeRequests, total } = await context.tracker.listChangeRequests(range);
    return [changeRequests, total];
  });
  const linked = records.flatMap((record) => {
    const url = record.pullRequestUrl ?? "";
    const number = parsePullRequestUrl(url)?.number;
    return number && isInSameRepository(url, repository) ? { record, number } : [];
  });
  if (linked.length === 0) return { fixes: [], complete };
  const { since, inTag, inPrevious, mayBeNew } = await readRange(
    repository,
    sha,
    previous,
    context,
  );
  const merged = (await github.listMerged(repository, since ?? firstCreated(records))).filter(
    isMerged,
  );
  const commitOf = await withReverts(merged, context);
  const bodies = merged.map((pull) => ({ pull, ...readReferences(pull.body) }));

  async function isNewFix({ record, number }: (typeof linked)[number]): Promise<boolean> {
    const family = records.filter((other) => isSameWork(other, record)).map(({ id }) => id);
    const names = (ids: string[]) => ids.some((id) => family.includes(id));
    const parts = bodies.filter((body) => names(body.parts)).map(({ pull }) => commitOf(pull));
    const copies: MergeCommit[] = [];
    for (const { pull, references } of bodies) {
      const repeats = names(references) && pull.number > number && !pull.isFromFork;
      const isBackport = repeats && isCopy(pull, context.policy) && !mayRevert(pull);
      if (isBackport && (await isTrusted(pull, github))) copies.push(commitOf(pull));
    }
    const listed = merged.find((pull) => pull.number === number);
    if (![...parts, ...copies, ...(listed ? [commitOf(listed)] : [])].some(mayBeNew)) return false;

    const pull = listed ?? (await github.get({ ...repository, number }).catch(unlessMissing));
    if (!pull || !isMerged(pull)) return false;
    const reading = readReferences(pull.body);
    // It is a part, or its body was corrected to another ID.
    const isOtherWork = reading.references.length + reading.parts.length > 0;
    if (isOtherWork && !names(reading.references)) return false;
    async function isWholeIn(has: HasCommit, own: MergeCommit) {
      for (const commits of [[own, ...copies], ...parts.map((part) => [part])]) {
        if (!(await hasStanding(commits, has))) return false;
      }
      return true;
    }
    const own = commitOf(pull);
    return (await isWholeIn(inTag, own)) && !(await isWholeIn(inPrevious(merged), own));
  }

  const answers = await pLimit(CALLS_AT_ONCE).map(linked, isNewFix);
  const fixes = linked
    .filter((_one, index) => answers[index])
    .sort((a, b) => a.number - b.number)
    .map(({ record: { id, title, pullRequestUrl } }) => ({
      ...{ id, pullRequestUrl },
      title: typeof title === "string" ? title : undefined,
    }));
  return { fixes, complete };
}

const mayRevert = ({ title, body, headBranch }: MergedPullRequest) =>
  speaksOfReverting(title, body, headBranch);

/** A follow-up is a copy, and nothing else says which change request it follows. */
const isSameWork = (a: AnyChangeRequest, b: AnyChangeRequest) =>
  a.id === b.id ||
  (a.issueIds !== undefined && a.title === b.title && isDeepStrictEqual(a.issueIds, b.issueIds));

/** Bounds the search for a first release. A record without a date leaves it unbounded. */
function firstCreated(records: AnyChangeRequest[]): Date {
  return new Date(Math.min(...records.map(({ createdAt }) => Date.parse(String(createdAt)) || 0)));
}

/** Reads the reverts among these, and gives a function from a pull request to its merge commit. */
async function withReverts(merged: MergedPullRequest[], { github }: ReleaseContext) {
  const reverts: { pull: MergedPullRequest; undoes: number[] }[] = [];
  for (const pull of merged.filter(mayRevert)) {
    reverts.push({ pull, undoes: await readReverts(pull, github) });
  }
  const commitOf = ({ number, merge }: MergedPullRequest): MergeCommit => ({
    sha: merge.commit,
    revertedBy: reverts
      .filter(({ pull, undoes }) => pull.number > number && undoes.includes(number))
      .map(({ pull }) => commitOf(pull)),
  });
  return commitOf;
}
