// What a team does on GitHub, as moves that fast-check picks. A move that makes no sense is skipped.
import fc from "fast-check";

const BRANCHES = ["main", "develop", "1.x"];

const oneOf = (...values) => fc.constantFrom(...values);
const pick = fc.nat(5);
const method = oneOf("merge", "squash", "rebase");
const body = fc.record({
  work: oneOf(0, 0, 1),
  as: oneOf("whole", "whole", "whole", "part", "none"),
});
/** `late` reads the pull request when it is delivered, and `stale` has read it long before. */
const event = oneOf("now", "now", "twice", "dropped", "late", "stale");

const commits = oneOf(1, 1, 2);

const MOVES = {
  open: [1, { body, commits }],
  land: [4, { body, commits, method: oneOf("merge", "squash", "rebase", "bot") }],
  edit: [1, { pick, body }],
  close: [1, { pick }],
  reopen: [1, { pick }],
  merge: [1, { pick, method }],
  revert: [3, { pick, method, byHand: fc.boolean() }],
  pushRevert: [3, { pick }],
  cherryPick: [4, { pick, trailer: fc.boolean(), onto: oneOf(...BRANCHES) }],
  promote: [
    3,
    { method: oneOf("merge", "merge", "squash"), from: oneOf("develop", "develop", "1.x", "main") },
  ],
  backport: [1, { pick, method }],
  release: [4, { target: oneOf("main", "main", "1.x") }],
  command: [1, { pick, work: oneOf(0, 1) }],
  reopenReport: [1, { pick }],
  deliver: [1, { pick }],
  sweep: [1, {}],
};

const ALWAYS = ["land", "release", "deliver"];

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
      { minLength: 5 },
    ),
    oneOf(["main"], ["develop"], BRANCHES),
  )
  .chain(([names, bases]) => {
    const moves = [...ALWAYS, ...names].map((name) => moveOf(name, bases));
    return fc.array(fc.oneof(...moves), { minLength: 1, maxLength: 30, size: "max" });
  });

/** Few fixes, and much that copies, reverts and merges them between branches. */
export const tangledHistories = fc
  .tuple(
    fc.array(moveOf("land", BRANCHES).arbitrary, { minLength: 2, maxLength: 3 }),
    fc.array(
      fc.oneof(
        ...["revert", "pushRevert", "cherryPick", "backport", "release"].map((name) =>
          moveOf(name, BRANCHES),
        ),
        { ...moveOf("promote", BRANCHES), weight: 6 },
        { ...moveOf("land", BRANCHES), weight: 1 },
      ),
      { minLength: 4, maxLength: 20, size: "max" },
    ),
  )
  .map((parts) => parts.flat());

/** Counts from the newest, which is what people most often act on. */
export const choose = (items, index) => items.at(-1 - (index % items.length));

/**
 * Each move gives the pull request, release or push that GitHub would send an event for. A pull
 * request keeps what the invariants need: `names` now, `named` ever, `claims` from its merge on, and `commanded`.
 */
export function teamMoves({ github, repository, git, ids }) {
  const { pulls } = repository;
  const fixes = () => pulls.filter(({ names }) => names);
  const inState = (state, index) =>
    choose(
      fixes().filter((pull) => pull.state === state && !pull.mergeCommits),
      index,
    );
  const touch = (pull, fields) =>
    pull && Object.assign(pull, fields, { updatedAt: new Date().toISOString() });

  function write(pull, { work, as }) {
    const id = ids[work];
    const text = { whole: `OpenTester: ${id}`, part: `OpenTester: part of ${id}`, none: null }[as];
    const names = as === "none" ? [] : [{ id, as }];
    return touch(pull, {
      body: text,
      names,
      named: [...(pull.named ?? []), ...names],
      claims: pull.mergeCommits ? [...pull.claims, ...names] : [],
    });
  }

  const open = ({ base, commits, body }) =>
    write(git.openPull({ base, commits, commanded: [] }), body);

  /** All that has reached a branch, and so can be copied or reverted. To revert a revert restores. */
  const changes = [];

  /** Makes a change, unless git finds a conflict or nothing to do. */
  function attempt(makeIt) {
    const count = pulls.length;
    try {
      changes.push(makeIt());
      return changes.at(-1);
    } catch (error) {
      if (!error.status) throw error;
      git.run("git reset -q --hard; rm -rf .git/sequencer; git checkout -q main");
      for (const { branch } of pulls.splice(count)) {
        if (!BRANCHES.includes(branch)) git.deleteBranch(branch);
      }
      return undefined;
    }
  }

  function merge(pull, how) {
    if (how === "bot") git.mergeByBot(pull);
    else git.merge(pull, how);
    return Object.assign(pull, { claims: pull.names, claimedAt: pull.updatedAt });
  }

  const push = (base, pushIt) =>
    attempt(() => ({ base, mergeCommits: pushIt(), push: git.pushEvent(base) }));

  return {
    open,
    land: (move) => attempt(() => merge(open(move), move.method)),
    edit: (move) => fixes().length > 0 && write(choose(fixes(), move.pick), move.body),
    close: (move) => touch(inState("open", move.pick), { state: "closed" }),
    reopen: (move) => touch(inState("closed", move.pick), { state: "open" }),
    merge(move) {
      const pull = inState("open", move.pick);
      return pull && attempt(() => merge(pull, move.method));
    },

    revert({ pick: index, method: how, byHand }) {
      const target = choose(
        changes.filter(({ mergedAt }) => mergedAt),
        index,
      );
      return target && attempt(() => merge(git.revert(target, { byHand }), how));
    },

    pushRevert(move) {
      const target = choose(changes, move.pick);
      return target && push(target.base, () => git.pushRevert(target));
    },

    cherryPick({ pick: index, onto, trailer }) {
      const target = choose(changes, index);
      return target && push(onto, () => git.cherryPick(target, onto, { trailer }));
    },

    promote({ from, method: how }) {
      const base = from === "main" ? "develop" : "main";
      if (git.read("rev-list", `${base}..${from}`) === "") return undefined;
      return attempt(() => merge(git.openPullFrom(from, { base }), how));
    },

    backport(move) {
      const fix = choose(
        fixes().filter(({ mergedAt, isBackported }) => mergedAt && !isBackported),
        move.pick,
      );
      // A backport that repeats an ID counts as a copy of its fix, whichever pull request it came from.
      const isRival = (other) =>
        other !== fix && other.named.some(({ id }) => fix.body?.includes(id));
      if (!fix || fixes().some(isRival)) return undefined;
      fix.isBackported = true;
      return attempt(() => merge(git.backport(fix, "1.x"), move.method));
    },

    release: ({ target }) =>
      git.release(`v1.${(repository.releases?.length ?? 0) + 1}`, { target }),

    command(move) {
      const pull = inState("open", move.pick);
      if (!pull) return undefined;
      pull.commanded.push(ids[move.work]);
      github.addComment(pull, "maintainer", `/opentester continue ${ids[move.work]}`);
      return pull;
    },
  };
}
