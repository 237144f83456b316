import { previousOf, versioned } from "./builds.js";
import { editsOf } from "./edits.js";
import type { Facts, FixState, Pull, Wanted } from "./facts.js";
import { type Graph, graphOf } from "./graph.js";
import { followFix, type Presence, sinceOf } from "./presence.js";
import { identityOf, namesOf, signsOf } from "./signs.js";

/** A branch that was read this soon after a merge may not show it yet. */
const LAG_MS = 5 * 60_000;

export const NEW_FIX: FixState = {
  fate: null,
  landed: false,
  endedAt: null,
  doubtfulCommit: null,
  affectedBy: [],
};

/**
 * The branches that these pull requests were merged into, and those that these were merged into in
 * turn, with the pull requests that did so. They are the ways towards the default branch.
 */
export function waysOf(start: Pull[], { pulls, heads }: Pick<Facts, "pulls" | "heads">) {
  const branches = new Set(start.flatMap(({ base }) => base ?? []));
  const carriers: Pull[] = [];
  // The loop also visits the branches that it adds.
  for (const branch of branches) {
    if (branch === heads?.defaultBranch) continue;
    for (const pull of pulls.filter(({ head }) => head === branch)) {
      carriers.push(pull);
      if (pull.state === "merged" && pull.base) branches.add(pull.base);
    }
  }
  return { branches: [...branches], carriers };
}

/** Whether commits that mention these may have moved a fix, or a pull request that carried one. */
export function isAboutFix(mentions: string[], facts: Pick<Facts, "pulls" | "heads">): boolean {
  const said = new Set(mentions);
  const fixes = said.size > 0 ? facts.pulls.filter(({ fix }) => fix) : [];
  const editors = new Set(fixes.flatMap(({ fix }) => fix?.affectedBy ?? []));
  const related = facts.pulls.filter(
    ({ number, copies }) => editors.has(number) || copies.length > 0,
  );
  return [...fixes, ...related, ...waysOf(fixes, facts).carriers].some((pull) =>
    namesOf(pull).some((name) => said.has(name)),
  );
}

/** GitHub may list commits that the base had already, and those are not the pull request's. */
function withOwnCommits(pull: Pull, graph: Graph): Pull {
  const isFastForward = pull.commits.some(({ sha }) => sha === pull.mergeCommit);
  const base = isFastForward ? undefined : graph.get(pull.mergeCommit)?.parents[0];
  return { ...pull, commits: pull.commits.filter(({ sha }) => !graph.contains(base ?? "", sha)) };
}

/** What follows from the facts, for all fixes or those with these numbers. */
export function derive(given: Facts, only?: number[]) {
  const { heads, commitsSince = "" } = given;
  const graph = graphOf(given.commits);
  const facts = { ...given, pulls: given.pulls.map((pull) => withOwnCommits(pull, graph)) };
  const edits = editsOf(facts, graph);
  const builds = versioned(facts.builds);
  const contents = builds.map((build) => ({
    build,
    present: new Set(build.present),
    unknown: new Set(build.unknown),
  }));
  const headOf = (branch: string | null | undefined) =>
    heads?.branches.find(({ name }) => name === branch)?.sha;
  // Merging develop into main brings its reverts along. Each counts where it began.
  const newestFirst = facts.pulls.toSorted((a, b) => b.at.localeCompare(a.at));
  const bringers = new Map(
    newestFirst.flatMap(({ number, state, mergeCommit, commits }) =>
      state === "merged"
        ? [mergeCommit, ...commits.map(identityOf)].map((key) => [key, number] as const)
        : [],
    ),
  );

  /** Whether a fix that has not landed has no branch left by which it could. */
  function isGivenUp(pull: Pull, at: (sha: string) => Presence): boolean {
    const { branches, carriers } = waysOf([pull], facts);
    const merges = [pull, ...carriers.filter(({ state }) => state === "merged")];
    const age = Math.min(
      ...merges.map((one) => Date.parse(heads?.readAt ?? "") - Date.parse(one.at)),
    );
    if (!merges.every((one) => graph.get(one === pull ? one.mergeCommit : one.headSha)))
      return false;
    return branches.every((branch) => {
      const sha = headOf(branch);
      if (!sha) return sha === null && age >= 0;
      const below = carriers.filter(({ head }) => head === branch);
      // A branch such as develop goes on after one closed pull request, and has had others merged.
      const isClosed =
        below.every(({ state }) => state === "closed") && below.some((one) => one.headSha === sha);
      return isClosed || (at(sha) === "absent" && age > LAG_MS);
    });
  }

  function stateOf(pull: Pull, before: FixState, fix: ReturnType<typeof followFix>): FixState {
    const [main, base] = [headOf(heads?.defaultBranch), headOf(pull.base)];
    // Its own base decides only if it never reached the default branch.
    const isInMain = !["absent", "unread"].includes(fix.at(main));
    const head = (isInMain ? main : base) ?? "";
    const presence = fix.at(head);
    const isBuilt = contents.some(({ present }) => present.has(pull.number));
    if (fix.at(main) === "unread" || (base && presence === "unread")) {
      return isBuilt && before.fate === "merged" ? { ...before, landed: true } : before;
    }

    const changes = fix.editsAt(head).flatMap(({ commit }) => graph.get(commit) ?? []);
    const by = changes.flatMap(
      (one) => bringers.get(one.sha) ?? bringers.get(identityOf(one)) ?? [],
    );
    const editedAt = changes
      .map(({ at }) => at)
      .sort()
      .at(-1);
    const state = {
      ...NEW_FIX,
      endedAt: editedAt ?? null,
      affectedBy: [...new Set(by)].sort((a, b) => a - b),
    };
    const ended = (fate: FixState["fate"], endedAt: string | undefined) => ({
      ...state,
      fate,
      endedAt: (before.fate === fate ? before.endedAt : null) ?? endedAt ?? pull.at,
    });
    if (presence === "reverted") return ended("reverted", editedAt);
    if (before.fate === "reverted" && !isInMain && !base) return before;
    if (pull.state === "closed" && !isBuilt && ["absent", "unread"].includes(presence)) {
      return ended("abandoned", pull.at);
    }
    const isInDefault = pull.base === heads?.defaultBranch;
    if (pull.state === "merged" && !isInMain && !isBuilt && isGivenUp(pull, fix.at)) {
      return ended(isInDefault ? "reverted" : "abandoned", heads?.readAt);
    }
    const doubtfulCommit = fix.doubtAt(head) ?? null;
    return { ...state, fate: "merged", landed: isInMain || isBuilt || isInDefault, doubtfulCommit };
  }

  const fixes = facts.pulls.filter(({ fix, number }) => fix && (!only || only.includes(number)));
  const followed = fixes.filter((pull) => sinceOf(pull, graph) >= commitsSince);
  const states = new Map<number, FixState>();
  const comparisons: Wanted["comparisons"] = [];
  for (const pull of followed) {
    const { number, state } = pull;
    const own = facts.comparisons.filter((one) => one.number === number);
    const fix = state === "open" ? undefined : followFix(pull, graph, edits, own);
    const since = sinceOf(pull, graph);
    for (const { build, present, unknown } of contents) {
      const presence = !fix || build.at < since ? "absent" : fix.at(build.commit);
      if (presence === "present") present.add(number);
      else if (presence !== "unread") present.delete(number);
      if (presence === "doubtful" || (presence === "unread" && !present.has(number))) {
        unknown.add(number);
      } else unknown.delete(number);
    }
    states.set(number, fix ? stateOf(pull, pull.fix ?? NEW_FIX, fix) : NEW_FIX);
    comparisons.push(...(fix?.uncompared ?? []).map((sha) => ({ sha, number })));
  }

  // A fix that is too old to follow stays in the builds that come after those that have it.
  const older = fixes.filter((pull) => sinceOf(pull, graph) < commitsSince);
  for (const { build, present } of older.length > 0 ? contents : []) {
    const previous = previousOf(build, builds);
    const had = contents.find((one) => one.build === previous)?.present;
    for (const { number, fix } of older) {
      if (fix?.fate === "merged" && had?.has(number)) present.add(number);
    }
  }

  // A pull request in review counts too: a merge bot may push its change before closing it.
  const [since] = followed.map((pull) => sinceOf(pull, graph)).sort();
  const needed = since ? builds.filter(({ at }) => at >= since) : [];
  const { branches, carriers } = waysOf(followed, facts);
  const isRevert = ({ reverts, commits }: Pull) =>
    reverts.length > 0 || commits.some((one) => signsOf(one, facts.repository).reverts.length > 0);
  const commits = [
    ...(since ? [...[heads?.defaultBranch, ...branches].map(headOf), ...graph.gaps(since)] : []),
    ...needed.toReversed().map(({ commit }) => commit),
    ...carriers.map(
      ({ state, at, headSha }) => state === "merged" && at >= (since ?? "") && headSha,
    ),
    ...followed.map(({ mergeCommit }) => mergeCommit),
    // A revert on any branch may be cherry-picked to one of these.
    ...facts.pulls.map((pull) => since && pull.at >= since && isRevert(pull) && pull.mergeCommit),
  ];
  const wanted: Wanted = {
    commits: [...new Set(commits)].flatMap((sha) => (sha && !graph.get(sha) ? sha : [])),
    builds: needed.filter(({ commit }) => !commit).map(({ id }) => id),
    comparisons,
  };
  const ascending = (numbers: Set<number>) => [...numbers].sort((a, b) => a - b);
  return {
    states,
    wanted,
    builds: contents.map(({ build, present, unknown }) => ({
      ...build,
      present: ascending(present),
      unknown: ascending(unknown),
    })),
  };
}
