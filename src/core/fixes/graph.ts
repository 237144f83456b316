import type { Commit } from "./facts.js";

interface Node {
  commit: Commit;
  index: number;
  /** A bit for itself and for each commit in its history. */
  history: Uint32Array;
  /** The time of the newest commit in its history whose parent has not been read. */
  gapAt: string;
}

export type Graph = ReturnType<typeof graphOf>;

/** The part of a repository's history that has been read. */
export function graphOf(commits: Commit[]) {
  const nodes = new Map<string, Node>();
  const ordered = parentsFirst(commits);
  for (const [index, commit] of ordered.entries()) {
    const history = new Uint32Array((index >> 5) + 1);
    history[index >> 5] = 1 << index;
    let gapAt = "";
    for (const sha of commit.parents) {
      const parent = nodes.get(sha);
      parent?.history.forEach((bits, word) => (history[word] = (history[word] ?? 0) | bits));
      const parentGap = parent?.gapAt ?? commit.at;
      if (parentGap > gapAt) gapAt = parentGap;
    }
    nodes.set(commit.sha, { commit, index, history, gapAt });
  }

  const includes = (node: Node | undefined, index: number) =>
    ((node?.history[index >> 5] ?? 0) & (1 << index)) !== 0;

  return {
    get: (sha: string | null | undefined) => nodes.get(sha ?? "")?.commit,

    /** Whether `ancestor` is `sha` or in its history. */
    contains(sha: string, ancestor: string): boolean {
      const index = nodes.get(ancestor)?.index;
      return index !== undefined && includes(nodes.get(sha), index);
    },

    /** The commits that `to` has and `from` lacks. */
    between(from: string, to: string): string[] {
      const [start, end] = [nodes.get(from), nodes.get(to)];
      const isNew = (_: Commit, index: number) => includes(end, index) && !includes(start, index);
      return ordered.filter(isNew).map(({ sha }) => sha);
    },

    /** The latest commits that both have. There are several after merges that cross. */
    mergeBases(a: string, b: string): string[] {
      const [one, other] = [nodes.get(a), nodes.get(b)];
      const bases: string[] = [];
      for (const [index, { sha }] of [...ordered.entries()].reverse()) {
        const isShared = includes(one, index) && includes(other, index);
        if (isShared && !bases.some((base) => includes(nodes.get(base), index))) bases.push(sha);
      }
      return bases;
    },

    /** Whether all of a commit's history since a time has been read. */
    isRead: (sha: string, since: string) => (nodes.get(sha)?.gapAt ?? since) < since,

    /** The unread parents of the commits since a time, newest first. */
    gaps: (since: string) =>
      commits
        .filter(({ at }) => at >= since)
        .sort((a, b) => b.at.localeCompare(a.at))
        .flatMap(({ parents }) => parents.filter((sha) => !nodes.has(sha))),
  };
}

/** Dates cannot give this order, since clocks are wrong. Recursion would overflow the stack. */
function parentsFirst(commits: Commit[]): Commit[] {
  const left = new Map(commits.map((commit) => [commit.sha, commit]));
  const ordered: Commit[] = [];
  for (const start of left.values()) {
    left.delete(start.sha);
    const path = [start];
    for (let last = path.at(-1); last; last = path.at(-1)) {
      const parent = left.get(last.parents.find((sha) => left.has(sha)) ?? "");
      if (parent) left.delete(parent.sha);
      if (parent) path.push(parent);
      else ordered.push(...path.splice(-1));
    }
  }
  return ordered;
}
