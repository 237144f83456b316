// The facts for a run that can store none: on a tracker with only the six tools, and in a dry run.
import pLimit from "p-limit";
import { LARGEST_PAGE } from "../contract/inputs.js";
import { readChangeRequest } from "../contract/operations/remote-records.js";
import type { AnyChangeRequest, Tracker } from "../contract/operations/tracker.js";
import { parsePullRequestUrl } from "../contract/pull-request-url.js";
import { derive, NEW_FIX, waysOf } from "../fixes/derive.js";
import type { Build, Commit, Facts, Pull } from "../fixes/facts.js";
import { spokenAgainst } from "../fixes/signs.js";
import { readReferences } from "../references/read.js";
import { collect, headsOf, type NewFacts, readBranches } from "./collect.js";
import { isInSameRepository } from "./disclose.js";
import { speaksOfReverting } from "./hints.js";
import { isCopy, isRevert, isTrusted, revertedByButton } from "./holds.js";
import type { FixStates, TrackerContext } from "./outcome.js";
import { CALLS_AT_ONCE, type LiveRepository, type PullRequest } from "./pull-requests.js";

/** How long before a build or a revert its fixes may have been merged. A release train can take months. */
export const REMEMBERED_MS = 180 * 86_400_000;
const MOST_CHANGE_REQUESTS = 2000;
const MOST_COMMIT_LISTS = 100;

/** A change request that is linked in the repository. */
export interface Linked extends ReturnType<typeof readChangeRequest> {
  id: string;
  pullRequestUrl: string | null;
  number: number | undefined;
}

export type InMemory = Awaited<ReturnType<typeof readInMemory>>;

export function linkedIn(repository: LiveRepository, record: AnyChangeRequest): Linked {
  const { id, pullRequestUrl } = record;
  const isHere = isInSameRepository(pullRequestUrl ?? "", repository);
  const number = isHere ? parsePullRequestUrl(pullRequestUrl ?? "")?.number : undefined;
  return { ...readChangeRequest(record), id, pullRequestUrl, number };
}

/** The tracker's newest change requests. Pages are read in turn, so that a new one hides no other. */
export async function listLinked(repository: LiveRepository, tracker: Tracker) {
  const all = new Map<string, Linked>();
  for (let offset = 0; offset < MOST_CHANGE_REQUESTS;) {
    const page = await tracker.listChangeRequests({ limit: LARGEST_PAGE, offset });
    for (const record of page.changeRequests) all.set(record.id, linkedIn(repository, record));
    offset += page.changeRequests.length;
    if (offset >= page.total) return { linked: [...all.values()], isWhole: true };
    if (page.changeRequests.length === 0) break;
  }
  return { linked: [...all.values()], isWhole: false };
}

/** Follows the fixes of these change requests that were merged since a time, into these builds. */
export async function readInMemory(
  repository: LiveRepository,
  { linked, since, builds = [] }: { linked: Linked[]; since: Date; builds?: Build[] },
  context: TrackerContext,
) {
  const { github, policy } = context;
  const holders = new Set(linked.flatMap(({ number }) => number ?? []));
  const listed = holders.size > 0 ? await github.listChanged(repository, since) : [];
  const pulls = listed.filter(({ merge }) => !merge || new Date(merge.at) >= since);
  const facts: Facts = {
    repository: `${repository.owner}/${repository.repo}`.toLowerCase(),
    heads: null,
    commits: [],
    comparisons: [],
    builds: builds.map((build) => ({ ...build, present: [], unknown: [] })),
    pulls: await Promise.all(pulls.map(factOf)),
  };

  async function factOf(pull: PullRequest): Promise<Pull> {
    const { number, title, state, merge, headSha } = pull;
    const mayCopy = !!merge && !pull.isFromFork && isCopy(pull, policy) && !isRevert(pull);
    const named = mayCopy ? readReferences(pull.body).references : [];
    const copies = linked.flatMap((one) => (named.includes(one.id) && one.number) || []);
    const fate = state === "closed" ? "abandoned" : "merged";
    return {
      number,
      title,
      state,
      headSha,
      commits: [],
      reverts: revertedByButton(pull),
      base: pull.baseBranch,
      head: pull.isFromFork ? null : pull.headBranch,
      mergeCommit: merge?.commit ?? null,
      at: merge?.at ?? pull.updatedAt,
      copies: copies.length > 0 && (await isTrusted(pull, github)) ? copies : [],
      fix: holders.has(number) && state !== "open" ? { ...NEW_FIX, fate } : undefined,
    };
  }

  const commits = new Map<string, Commit>();
  function record({ heads, builds = [], comparisons = [], ...more }: NewFacts) {
    for (const commit of more.commits ?? []) commits.set(commit.sha, commit);
    facts.commits = [...commits.values()];
    facts.heads = heads ?? facts.heads;
    facts.builds = facts.builds.map((one) => ({
      ...one,
      ...builds.find(({ id }) => id === one.id),
    }));
    facts.comparisons.push(...comparisons);
    return Promise.resolve(derive(facts).wanted);
  }

  const fixes = facts.pulls.filter(({ fix }) => fix);
  if (fixes.length > 0) {
    const { branches } = waysOf(fixes, facts);
    const heads = headsOf(repository, await readBranches(repository, context), branches);
    await collect(repository, { first: { heads }, builds }, record, context);
    // A pull request's own commits cost a request, so they are read only where they may matter.
    const first = derive(facts);
    const isSpokenAgainst = spokenAgainst(facts.commits, facts.repository);
    const isOfRevert = (pull: Pull) =>
      (!!pull.fix && isSpokenAgainst(pull)) ||
      (pull.state === "merged" && speaksOfReverting(pull.title));
    const mayBeCopied = ({ number }: Pull) =>
      first.states.get(number)?.fate !== "merged" ||
      first.builds.slice(-1).some(({ present }) => !present.includes(number));
    // Reverts come first, since a false version is worse than none.
    const unsure = [
      ...new Set([...facts.pulls.filter(isOfRevert), ...fixes.filter(mayBeCopied)]),
    ].slice(0, MOST_COMMIT_LISTS);
    await pLimit(CALLS_AT_ONCE).map(unsure, async (pull) => {
      pull.commits = await github.commits({ ...repository, number: pull.number });
    });
    await collect(repository, { first: {}, builds }, record, context);
  }
  const derived = derive(facts);
  const idsOn = (number: number) => linked.flatMap((one) => (one.number === number ? one.id : []));
  const states: FixStates = new Map(
    [...derived.states].map(([number, state]) => [
      number,
      { ...state, changeRequestIds: idsOn(number) },
    ]),
  );
  return { linked, pulls, states, builds: derived.builds };
}

/** Follows every fix that a revert of today may have undone. */
export async function readRecentFixes(repository: LiveRepository, context: TrackerContext) {
  const { linked } = await listLinked(repository, context.tracker);
  const since = new Date(Date.now() - REMEMBERED_MS);
  return (await readInMemory(repository, { linked, since }, context)).states;
}

/** The fixes that were reverted or restored since a time. */
export const editedSince = (states: FixStates | undefined, since: Date) =>
  [...(states ?? [])].flatMap(([number, { fate, endedAt }]) =>
    fate !== "abandoned" && endedAt && new Date(endedAt) >= since ? number : [],
  );
