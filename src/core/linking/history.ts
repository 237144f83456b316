// Keeps the facts in a tracker that stores them, which derives stages and versions from them.
import { Failure } from "../contract/errors.js";
import {
  collect,
  headsOf,
  type NamedBuild,
  type NewFacts,
  readBranches,
  readBuilds,
} from "./collect.js";
import { keyOf, knownOf } from "./lookup.js";
import type { TrackerContext } from "./outcome.js";
import { bareState } from "./plan-state.js";
import type { LiveRepository, PullRequest } from "./pull-requests.js";

/**
 * Brings the tracker up to date with a repository's branches, builds and new commits. It is safe to
 * repeat. It gives the builds that were new, or `undefined` if the token may not read the tracker.
 */
export async function updateHistory(
  repository: LiveRepository,
  context: TrackerContext,
  named: NamedBuild[] = [],
) {
  const { github, tracker, policy } = context;
  const known = await knownOf(tracker, repository);
  if (!known) return undefined;
  const branches = await readBranches(repository, context);
  const builds = await readBuilds(repository, known, named, context);

  // A release often follows a merge within seconds, before that merge's own run.
  const names = new Set(known.branches);
  const waits = (branch: string) => names.has(branch) && branch !== repository.defaultBranch;
  const inReview = new Set(
    known.pullRequests.flatMap((one) => (one.why === "outdated" ? [] : one.number)),
  );
  const mayHaveMissed = inReview.size > 0 || known.branches.some(waits);
  const missed = (mayHaveMissed ? await github.listLatest(repository) : []).filter(
    ({ number, state, headBranch, isFromFork }) =>
      inReview.has(number) ? state !== "open" : !isFromFork && waits(headBranch),
  );
  missed.forEach(({ baseBranch }) => names.add(baseBranch));
  // A branch that is gone may have been merged, and its fixes must not be taken for abandoned.
  for (const name of names) {
    const wasGone = known.heads?.branches.some((one) => one.name === name && one.sha === null);
    if (!waits(name) || branches.refs.has(name) || wasGone) continue;
    for (const pull of await github.listLatest(repository, name)) {
      missed.push(pull);
      names.add(pull.baseBranch);
    }
  }
  async function recordPulls(pulls: PullRequest[]) {
    for (const pull of pulls) await tracker.recordPullRequest(bareState(pull, context));
  }

  let markRefused = false;
  async function record(facts: NewFacts) {
    const markFixed = policy["on-merge"] === "fixed";
    const answer = await tracker.recordHistory({ ...keyOf(repository), ...facts, markFixed });
    if (!answer) throw new Failure("unavailable", "The tracker stopped offering record_history.");
    markRefused = answer.markRefused;
    return answer.wanted;
  }
  await recordPulls(missed.filter(({ state }) => state !== "closed"));
  const first = { heads: headsOf(repository, branches, [...names]), builds };
  await collect(repository, { first, builds: [...known.builds, ...builds] }, record, context);
  // Only the commits can tell whether a merge bot closed these.
  await recordPulls(missed.filter(({ state }) => state === "closed"));

  const isNew = (id: string) => !known.builds.some((one) => one.id === id && !one.isWithdrawn);
  return {
    newBuilds: builds.filter(({ id, isWithdrawn }) => !isWithdrawn && isNew(id)),
    markRefused,
  };
}
