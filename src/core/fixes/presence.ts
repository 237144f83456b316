// The one answer to "is the fix in?". A fix is followed as git would follow a file that it added:
// its change and each copy add it, each revert removes it, and a merge takes the side that changed.
import type { Edit, Edits } from "./edits.js";
import type { Comparison, Pull } from "./facts.js";
import type { Graph } from "./graph.js";
import { identityOf, titleKey } from "./signs.js";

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
  const within = (events: Event[], ...shas: string[]) =>
    events.filter(({ commit }) => shas.every((sha) => graph.contains(sha, commit)));

  /** Where the latest events disagree, the one that differs from their common past wins. */
  function holds(events: Event[]): boolean {
    if (events.every(({ adds }) => adds)) return events.length > 0;
    const latest = events.filter(
      (one) => !events.some((other) => other !== one && graph.contains(other.commit, one.commit)),
    );
    const [added, removed] = [true, false].map((adds) => latest.find((one) => one.adds === adds));
    if (!added || !removed) return !!added;
    return !holds(within(events, added.commit, removed.commit));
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
    const eventsAt = (...shas: string[]) =>
      [...commits]
        .filter((commit) => shas.every((sha) => graph.contains(sha, commit)))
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
        const [before, after] = [holds(eventsAt(...range.before)), holds(eventsAt(...range.after))];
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
  const events = [...new Set([...landing, ...parts.flat()].map(({ commit }) => commit))].flatMap(
    (commit) => {
      const count = parts.filter((part) => holds(within(part, commit))).length;
      const adds = commit === mergeCommit || count === parts.length;
      return adds || count === 0 ? [{ commit, adds }] : [];
    },
  );

  // A diff is worth reading only where it would change the answer.
  const since = sinceOf(pull, graph);
  const spoken = [`#${number}`, ...titleKey(pull.title)];
  const isHeld = (sha: string) => holds(within(events, sha));
  const isLater = (sha: string) =>
    (graph.get(sha)?.at ?? "") >= since && !graph.contains(mergeCommit ?? "", sha);
  const suspects = [
    ...new Set(spoken.flatMap(edits.mayRevert).filter((sha) => isLater(sha) && isHeld(sha))),
  ];
  const lookalikes = spoken.flatMap(edits.mayCopy).filter((sha) => isLater(sha) && !isHeld(sha));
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
    const past = within(events, sha);
    if (holds(past)) return doubtAt(sha) ? "doubtful" : "present";
    return past.some(({ adds }) => adds) ? "reverted" : "absent";
  }

  /** The commits in a history that reverted the fix, and those that restored it. */
  function editsAt(sha: string): Event[] {
    const past = within(events, sha);
    const removals = past.filter(({ adds }) => !adds);
    return past.filter(({ commit }) => within(removals, commit).length > 0);
  }

  return { at, doubtAt, editsAt, uncompared };
}
