// What a team does on GitHub, as moves that fast-check picks. A move that makes no sense is skipped.
import fc from "fast-check";

const oneOf = (...values) => fc.constantFrom(...values);
const pick = fc.nat(5);
const method = oneOf("merge", "squash", "rebase");
const body = fc.record({
  work: oneOf(0, 0, 1),
  as: oneOf("whole", "whole", "whole", "part", "none"),
});
/** `late` reads the pull request when it is delivered, and `stale` has read it long before. */
const event = oneOf("now", "now", "twice", "dropped", "late", "stale");

const MOVES = {
  open: [2, { body }],
  land: [2, { body, method }],
  edit: [2, { pick, body }],
  close: [2, { pick }],
  reopen: [1, { pick }],
  merge: [2, { pick, method }],
  revert: [5, { pick, method, byHand: fc.boolean() }],
  promote: [3, { method: oneOf("merge", "squash") }],
  backport: [1, { pick }],
  release: [3, { target: oneOf("main", "main", "1.x") }],
  command: [1, { pick, work: oneOf(0, 1) }],
  reopenReport: [1, { pick }],
  deliver: [1, { pick }],
  sweep: [1, {}],
};

const ALWAYS = ["open", "land", "merge", "deliver"];

function moveOf(name, bases) {
  const [weight, fields] = MOVES[name];
  const all = { name: fc.constant(name), event, base: oneOf(...bases), ...fields };
  return { weight, arbitrary: fc.record(all, { noNullPrototype: true }) };
}

/** Each history leaves some moves out, so that the others meet more often than chance would have it. */
export const histories = fc
  .tuple(
    fc.subarray(
      Object.keys(MOVES).filter((name) => !ALWAYS.includes(name)),
      { minLength: 3 },
    ),
    oneOf(["main"], ["develop"], ["main", "develop", "1.x"]),
  )
  .chain(([names, bases]) => {
    const moves = [...ALWAYS, ...names].map((name) => moveOf(name, bases));
    return fc.array(fc.oneof(...moves), { minLength: 1, maxLength: 24, size: "max" });
  });

/** Counts from the newest, which is what people most often act on. */
export const choose = (items, index) => items.at(-1 - (index % items.length));

/**
 * Each move gives the pull request or the release that GitHub would send an event for. A pull
 * request keeps what the invariants need: `names` now, `named` ever, `claims` from its merge on, and `commanded`.
 */
export function teamMoves({ github, repository, git, ids }) {
  const { pulls } = repository;
  const fixes = () => pulls.filter(({ names }) => names);
  const inState = (state, index) =>
    choose(
      fixes().filter((pull) => pull.state === state && !pull.mergedAt),
      index,
    );
  const touch = (pull, fields) =>
    pull && Object.assign(pull, fields, { updatedAt: new Date().toISOString() });

  function write(pull, { work, as }) {
    const id = ids[work];
    const text = { whole: `OpenTester: ${id}`, part: `OpenTester: part of ${id}`, none: null }[as];
    const names = as === "none" ? [] : [{ id, as }];
    return touch(pull, {
      ...{ body: text, names, named: [...(pull.named ?? []), ...names] },
      claims: pull.mergedAt ? [...pull.claims, ...names] : [],
    });
  }

  const merge = (pull, how) => pull && Object.assign(git.merge(pull, how), { claims: pull.names });
  const open = (move) => write(git.openPull({ base: move.base, commanded: [] }), move.body);

  /** Opens and merges a pull request, unless git finds a conflict or nothing to do. */
  function unlessInConflict(openIt, how) {
    const count = pulls.length;
    try {
      return git.merge(openIt(), how);
    } catch {
      const [failed] = pulls.splice(count);
      git.run("git reset -q --hard; rm -rf .git/sequencer; git checkout -q main");
      if (failed.branch !== "develop") git.run('git branch -D "$1"', [failed.branch]);
      return undefined;
    }
  }

  return {
    open,
    land: (move) => merge(open(move), move.method),
    edit: (move) => fixes().length > 0 && write(choose(fixes(), move.pick), move.body),
    close: (move) => touch(inState("open", move.pick), { state: "closed" }),
    reopen: (move) => touch(inState("closed", move.pick), { state: "open" }),
    merge: (move) => merge(inState("open", move.pick), move.method),

    revert({ pick: index, method: how, byHand }) {
      const target = choose(
        pulls.filter(({ mergedAt, isReverted }) => mergedAt && !isReverted),
        index,
      );
      if (!target) return undefined;
      target.isReverted = true;
      return unlessInConflict(() => git.revert(target, { byHand }), how);
    },

    promote: (move) =>
      git.read("rev-list", "main..develop") !== "" &&
      unlessInConflict(() => git.openPullFrom("develop"), move.method),

    backport(move) {
      const fix = choose(
        fixes().filter(({ mergedAt, isBackported }) => mergedAt && !isBackported),
        move.pick,
      );
      if (!fix) return undefined;
      fix.isBackported = true;
      return unlessInConflict(() => git.backport(fix, "1.x"), "squash");
    },

    release: ({ target }) => git.release(`v${(repository.releases?.length ?? 0) + 1}`, { target }),

    command(move) {
      const pull = inState("open", move.pick);
      if (!pull) return undefined;
      pull.commanded.push(ids[move.work]);
      github.addComment(pull, "maintainer", `/opentester continue ${ids[move.work]}`);
      return pull;
    },
  };
}
