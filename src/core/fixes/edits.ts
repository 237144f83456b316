import type { Commit, Facts, Pull } from "./facts.js";
import type { Graph } from "./graph.js";
import { identityOf, type Signs, signsOf } from "./signs.js";

/** A change, as the step from the merge of some commits to another commit. */
interface Range {
  before: string[];
  after: string;
}

/** A commit that applies some other change again, or undoes it. */
export interface Edit {
  commit: string;
  undoes: boolean;
  /** The other change: a hash, an identity or a pull request's number. */
  name: string;
  /** Known if that change is in the graph. It may hold many fixes, or reverts of them. */
  range?: Range | undefined;
}

export type Edits = ReturnType<typeof editsOf>;

function add<Item>(map: Map<string, Item[]>, keys: string[], item: Item): void {
  for (const key of keys) {
    const items = map.get(key);
    if (items) items.push(item);
    else map.set(key, [item]);
  }
}

/** Reads every commit's signs once, and indexes them by what they are about. */
export function editsOf({ commits, pulls, repository }: Facts, graph: Graph) {
  const edits = new Map<string, Edit[]>();
  const mayCopy = new Map<string, string[]>();
  const mayRevert = new Map<string, string[]>();
  const pullsByName = new Map(pulls.map((pull) => [`#${pull.number}`, pull]));
  const newestFirst = commits.toSorted(
    (a, b) => b.at.localeCompare(a.at) || a.sha.localeCompare(b.sha),
  );
  /** The earliest commit with each identity. The others are its copies. */
  const twins = new Map(newestFirst.map((commit) => [identityOf(commit), commit.sha]));
  const byPrefix = new Map<string, Commit[]>();
  for (const commit of [...commits, ...pulls.flatMap((pull) => pull.commits)]) {
    add(byPrefix, [commit.sha.slice(0, 7)], commit);
  }
  const find = (hash: string) =>
    byPrefix.get(hash.slice(0, 7))?.find(({ sha }) => sha.startsWith(hash));

  /** The commits that a rebase put on the base, newest first. None for a merge or a squash. */
  function rebased({ mergeCommit, commits: own }: Pull): Commit[] {
    const identities = new Set(own.map(identityOf));
    const found: Commit[] = [];
    let commit = graph.get(mergeCommit);
    while (commit?.parents.length === 1 && identities.delete(identityOf(commit))) {
      found.push(commit);
      commit = graph.get(commit.parents[0]);
    }
    return found;
  }

  function rangeOf(name: string): Range | undefined {
    const [pull, own] = [pullsByName.get(name), find(name)];
    const twin = own && twins.get(identityOf(own));
    const last = graph.get(pull?.mergeCommit ?? name) ?? graph.get(twin);
    const first = (pull && rebased(pull).at(-1)) ?? last;
    return last && { before: [first?.parents[0] ?? ""], after: last.sha };
  }

  function addEdit(commit: string, undoes: boolean, said: string, given?: Range) {
    const name = find(said)?.sha ?? said;
    const range = given ?? rangeOf(name);
    // A squash names its own pull request.
    if (range && graph.contains(range.after, commit)) return;
    const [from, to] = [range?.before[0] ?? "", range?.after ?? ""];
    const parents = graph.get(to)?.parents ?? [];
    const isOneCommit = parents.length === 1 && parents[0] === from;
    const within = !range ? [] : isOneCommit ? [to] : graph.between(from, to);
    add(edits, [...new Set([name, ...within])], { commit, undoes, name, range });
  }

  /** The commits that stand for the branch that was squashed into them, whatever they say. */
  const squashes = new Set<string>();
  const squashed = new Map<string, Commit[]>();
  for (const pull of pulls) {
    const [merge, head] = [graph.get(pull.mergeCommit), graph.get(pull.headSha)?.sha];
    if (!merge) continue;
    if (head && !graph.contains(merge.sha, head)) {
      const base = (rebased(pull).at(-1) ?? merge).parents[0] ?? "";
      addEdit(merge.sha, false, head, { before: graph.mergeBases(base, head), after: head });
      squashes.add(merge.sha);
    } else if (!head && merge.parents.length === 1 && rebased(pull).length === 0) {
      squashed.set(merge.sha, standing(pull.commits));
    }
    for (const number of pull.reverts) addEdit(merge.sha, true, `#${number}`);
    for (const number of pull.copies) {
      // Release notes repeat a change request too, and must not restore a reverted fix.
      const original = pullsByName.get(`#${number}`)?.mergeCommit ?? "";
      if (!graph.contains(merge.sha, original)) addEdit(merge.sha, false, `#${number}`);
    }
  }

  for (const commit of commits) {
    const { sha } = commit;
    const identity = identityOf(commit);
    add(edits, [identity], { commit: sha, undoes: false, name: identity });
    const original = twins.get(identity) ?? sha;
    if (original !== sha) addEdit(sha, false, original);
    if (squashes.has(sha) || squashes.has(original)) continue;

    const inside = squashed.get(sha) ?? [];
    const all = [commit, ...inside].map((one) => signsOf(one, repository));
    const said = (kind: keyof Signs) => all.flatMap((signs) => signs[kind]);
    for (const name of said("copies")) addEdit(sha, false, name);
    for (const hash of said("reverts")) addEdit(sha, true, hash);
    // A squash may hold a fix's commits and then rework them.
    add(mayCopy, [...(all[0]?.mayCopy ?? []), ...inside.map(identityOf)], sha);
    if (!said("reverts").some(find)) add(mayRevert, said("mayRevert"), sha);
  }

  /** A squash's commits, less those that cancel each other. */
  function standing(own: Commit[]): Commit[] {
    const undone = new Set<Commit | undefined>();
    return own.toReversed().filter((commit) => {
      if (undone.has(commit)) return false;
      const targets = signsOf(commit, repository).reverts.map(find);
      targets.forEach((target) => undone.add(target));
      return !targets.some((target) => target && own.includes(target));
    });
  }

  const lookUp =
    <Item>(map: Map<string, Item[]>) =>
    (name: string) =>
      map.get(name) ?? [];
  return { about: lookUp(edits), mayCopy: lookUp(mayCopy), mayRevert: lookUp(mayRevert), rebased };
}
