// The one answer to "is the fix in?". A fix is followed as git would follow a file that it added:
// its change and each copy add it, each revert removes it, and a merge takes the side that changed.
import type { Edit, Edits } from "./edits.js";
import type { Comparison, Pull } from "./facts.js";
import type { Graph } from "./graph.js";
import { identityOf, subjectOf, titleKeys } from "./signs.js";

/**
 * `reverted` is absent after having been present. `doubtful` follows a revert in words whose diff
 * could not tell. `unread` lasts until GitHub has given the commits or the diff.
 */
export type Presence = "present" | "reverted" | "absent" | "doubtful" | "unread";

/** A commit that adds the fix, or removes it. */
interface Event {
  commit: string;
  adds: boolean;
}

/** A backport can be merged before its original. */
const EARLIEST_COPY_MS = 7 * 86_400_000;

/** How far back a fix's history must be read. */
export function sinceOf(pull: Pull, graph: Graph): string {
  const times = [pull.at, graph.get(pull.mergeCommit)?.at ?? pull.at].map(Date.parse);
  return new Date(Math.min(...times) - EARLIEST_COPY_MS).toISOString();
}

export function followFix(pull: Pull, graph: Graph, edits: Edits, comparisons: Comparison[]) {
  const within = (events: Event[], sha: string) =>
    events.filter(({ commit }) => graph.contains(sha, commit));

  function holds(events: Event[], sha: string): boolean {
    const past = within(events, sha);
    if (past.every(({ adds }) => adds)) return past.length > 0;
    const latest = past.filter(
      (one) => !past.some((other) => other !== one && graph.contains(other.commit, one.commit)),
    );
    if (latest.every(({ adds }) => adds === latest[0]?.adds)) return !!latest[0]?.adds;
    // They disagree, so the merge that brought them together decides.
    const hasAll = (parent: string) => within(latest, parent).length === latest.length;
    let parents = [sha];
    for (let next: string | undefined = sha; next; next = parents.find(hasAll)) {
      parents = graph.get(next)?.parents ?? [];
    }
    return holdsMerged(past, parents);
  }

  /** As in git, the side that differs from the merge base wins. */
  function holdsMerged(events: Event[], [first, ...others]: string[]): boolean {
    if (!first) return false;
    const held = holds(events, first);
    const other = others.find((sha) => holds(events, sha) !== held);
    return other ? !holdsMerged(events, graph.mergeBases(first, other)) : held;
  }

  /** The events of the change that has these names, given those that are known already. */
  function eventsOf(names: string[], known: Event[]): Event[] {
    const effects = new Map<string, boolean | undefined>(known.map((e) => [e.commit, e.adds]));
    const commits = new Set(effects.keys());
    const found = new Set<Edit>();
    // The loop also visits the keys that it adds, such as a revert, for the reverts of that.
    const keys = new Set([...names, ...commits]);
    for (const key of keys) {
      for (const edit of edits.about(key)) {
        found.add(edit);
        commits.add(edit.commit);
        keys.add(edit.commit);
      }
    }
    const eventsAt = (shas?: string[]) =>
      [...commits]
        .filter((commit) => shas?.some((sha) => graph.contains(sha, commit)) ?? true)
        .flatMap((commit) => {
          if (!effects.has(commit)) effects.set(commit, undefined).set(commit, effectOf(commit));
          const adds = effects.get(commit);
          return adds === undefined ? [] : [{ commit, adds }];
        });
    function effectOf(commit: string): boolean | undefined {
      const own = [...found].filter((edit) => edit.commit === commit);
      for (const { name, undoes, range } of own.sort((a, b) => +a.undoes - +b.undoes)) {
        if (names.includes(name)) return !undoes;
        if (!range) continue;
        const [before, after] = [range.before, [range.after]].map((shas) =>
          holdsMerged(eventsAt(shas), shas),
        );
        if (before !== after) return undoes ? before : after;
      }
      return undefined;
    }
    return eventsAt();
  }

  const { number, mergeCommit } = pull;
  const merge = graph.get(mergeCommit);
  const isRebase = edits.rebased(pull).length > 1;
  const landing = mergeCommit ? [{ commit: mergeCommit, adds: true }] : [];
  const byDiff = comparisons
    .filter(({ verdict }) => verdict === "same" || verdict === "inverse")
    .map(({ sha, verdict }) => ({ commit: sha, adds: verdict === "same" }));
  const known = [...(isRebase ? [] : landing), ...byDiff];
  const names = [`#${number}`, ...(merge ? [] : [mergeCommit ?? ""])];
  if (merge && !isRebase) names.push(identityOf(merge));

  // Each of its commits is followed by itself. Only all of them together copy it, or revert it.
  const parts = pull.commits.map((own) => eventsOf([...names, own.sha, identityOf(own)], known));
  if (parts.length === 0) parts.push(eventsOf(names, known));
  // A commit that the base had already, such as one of a stack, stays when the fix is reverted.
  const base = (edits.rebased(pull).at(-1) ?? merge)?.parents[0] ?? "";
  const fresh = parts.filter((part) => !holds(part, base));
  const brought = fresh.length > 0 ? fresh : parts;
  const removals = new Set(parts.flat().flatMap(({ commit, adds }) => (adds ? [] : commit)));
  const events = [...new Set([...landing, ...parts.flat()].map(({ commit }) => commit))].flatMap(
    (commit) => {
      const adds = commit === mergeCommit || parts.every((part) => holds(part, commit));
      const removes = removals.has(commit) && !brought.some((part) => holds(part, commit));
      return adds || removes ? [{ commit, adds }] : [];
    },
  );

  // A diff is worth reading only where it would change the answer.
  const since = sinceOf(pull, graph);
  const [only, second] = pull.commits.map(({ message }) => subjectOf(message));
  const spoken = [`#${number}`, ...[pull.title, (!second && only) || ""].flatMap(titleKeys)];
  const isHeld = (sha: string) => holds(events, sha);
  const isLater = (sha: string) =>
    (graph.get(sha)?.at ?? "") >= since && !graph.contains(mergeCommit ?? "", sha);
  const suspects = [
    ...new Set(spoken.flatMap(edits.mayRevert).filter((sha) => isLater(sha) && isHeld(sha))),
  ];
  // The first of several picked commits often has the pull request's title.
  const isPartOfCopy = (sha: string) =>
    parts.flat().some(({ commit }) => commit === sha) &&
    events.some(({ commit, adds }) => adds && graph.contains(commit, sha));
  const lookalikes = [...spoken, ...pull.commits.map(identityOf)]
    .flatMap(edits.mayCopy)
    .filter((sha) => isLater(sha) && !isHeld(sha) && !isPartOfCopy(sha));
  const verdictOn = (commit: string) => comparisons.find(({ sha }) => sha === commit)?.verdict;
  const uncompared = [...new Set([...suspects, ...lookalikes])].filter((sha) => !verdictOn(sha));

  /** A revert in words that may have undone it, and that nothing has restored since. */
  const doubtAt = (sha: string) =>
    suspects.find(
      (suspect) =>
        verdictOn(suspect) === "unclear" &&
        graph.contains(sha, suspect) &&
        !within(events, sha).some(({ commit }) => graph.contains(commit, suspect)),
    );

  function at(sha: string | null | undefined): Presence {
    if (!sha || !graph.isRead(sha, since)) return "unread";
    if (uncompared.some((commit) => graph.contains(sha, commit))) return "unread";
    if (isHeld(sha)) return doubtAt(sha) ? "doubtful" : "present";
    return within(events, sha).some(({ adds }) => adds) ? "reverted" : "absent";
  }

  /** The commits in a history that reverted the fix, and those that restored it. */
  function editsAt(sha: string): Event[] {
    const past = within(events, sha);
    const removals = past.filter(({ adds }) => !adds);
    return past.filter(({ commit }) => within(removals, commit).length > 0);
  }

  return { at, doubtAt, editsAt, uncompared };
}
