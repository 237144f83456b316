// Hundreds of histories against git, in a few processes. The trees are worked out here, and git then
// redoes every merge and says which files each tag has. linking/life.fuzz.test.js adds the events.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { fuzzOptions } from "../../support/fuzz.js";
import { PLAIN_GIT } from "../../support/git-reader.js";
import { scratchFolder } from "../../support/scratch.js";
import { newHistory } from "./history.js";

const branch = fc.constantFrom("main", "develop", "release");
const move = fc.record({
  name: fc.constantFrom("land", "pick", "pick", "revert", "revert", "merge", "merge", "tag"),
  method: fc.constantFrom("merge", "squash", "rebase"),
  onto: branch,
  from: branch,
  which: fc.nat(5),
  twice: fc.boolean(),
  trailer: fc.boolean(),
});

/** A commit's `files` are the lines that its history has added and not removed. */
function play(moves) {
  const git = newHistory();
  const [fixes, changes, tags, merges] = [[], [], [], []];
  const find = (sha) => git.commits.find((commit) => commit.sha === sha);
  const ancestry = (sha) =>
    (find(sha).ancestry ??= new Set([
      sha,
      ...find(sha).parents.flatMap((one) => [...ancestry(one)]),
    ]));
  const filesOf = (sha) => {
    const commit = find(sha);
    const [first, second] = commit.parents;
    return (commit.files ??= second
      ? merged([first], [second])
      : applied(first ? filesOf(first) : [], commit.lines));
  };
  const applied = (files, lines) =>
    [
      ...new Set([
        ...files,
        ...lines.filter((line) => line[0] === "+").map((line) => line.slice(1)),
      ]),
    ].filter((file) => !lines.includes(`-${file}`));
  const diff = (before, after) => [
    ...after.filter((file) => !before.includes(file)).map((file) => `+${file}`),
    ...before.filter((file) => !after.includes(file)).map((file) => `-${file}`),
  ];
  /** Each side is a commit, or several merge bases that are merged first. */
  function merged(ours, theirs) {
    const flat = ([one, ...rest]) => (rest.length > 0 ? merged([one], rest) : filesOf(one));
    const [a, b] = [ours, theirs].map((side) => side.flatMap((sha) => [...ancestry(sha)]));
    const shared = [...new Set(a.filter((sha) => b.includes(sha)))];
    const bases = shared.filter(
      (sha) => !shared.some((other) => other !== sha && ancestry(other).has(sha)),
    );
    return applied(flat(ours), diff(flat(bases), flat(theirs)));
  }

  /**
   * Pushes a commit for each of a change's, if all of it applies. One that applied in part would not do
   * what its message says, and a copy of that can be judged only by its diff.
   */
  function redo(change, onto, commitOf) {
    const steps = change.map((old) => commitOf(old, [filesOf(old.parents[0]), filesOf(old.sha)]));
    const head = filesOf(git.heads.get(onto));
    if (
      !steps.every(
        ({ lines }) => lines.length > 0 && diff(head, applied(head, lines)).length === lines.length,
      )
    )
      return;
    changes.push(steps.map(({ message, ...more }) => git.push(onto, message, more)));
  }

  const act = {
    land({ onto, method, twice }) {
      const title = `Fix screen ${fixes.length}`;
      const subjects = twice ? [`Prepare ${title}`, `Finish ${title}`] : [title];
      fixes.push(git.pull({ title, base: onto, method, subjects }));
      changes.push(fixes.at(-1).landed);
    },
    pick: ({ onto, trailer }, change) =>
      redo(change, onto, ({ sha, message, authoredAt }, [before, after]) => ({
        message: trailer ? `${message}\n\n(cherry picked from commit ${sha})` : message,
        lines: diff(before, after),
        authoredAt,
      })),
    revert: ({ onto }, change) =>
      redo(change.toReversed(), onto, ({ sha, message }, [before, after]) => ({
        message: `Revert "${message.split("\n")[0]}"\n\nThis reverts commit ${sha}.`,
        lines: diff(after, before),
      })),
    merge({ from, onto, method }) {
      const sides = [onto, from].map((name) => git.heads.get(name));
      if (ancestry(sides[0]).has(sides[1])) return;
      const commit = git.merge(from, onto, method === "squash" ? method : "merge");
      commit.files = merged(...sides.map((sha) => [sha]));
      merges.push({ sides, sha: commit.sha });
      changes.push([commit]);
    },
    tag: ({ from }) => git.branch(tags[tags.push(`v${tags.length}`) - 1], from),
  };
  act.land(moves[0]);
  for (const one of moves) act[one.name](one, changes.at(-1 - (one.which % changes.length)));
  for (const { sha } of git.commits) filesOf(sha);
  return { moves, git, fixes, merges, built: [...tags, "main", "develop", "release"] };
}

test("a fix is present at a tag if and only if git finds its file there", () => {
  const arbitrary = fc.array(move, { minLength: 4, maxLength: 16, size: "max" });
  const histories = fc.sample(arbitrary, fuzzOptions(1200)).map(play);
  const options = { cwd: scratchFolder(), env: PLAIN_GIT, encoding: "utf8", maxBuffer: 2 ** 28 };
  const run = (command, lines = []) =>
    execFileSync("git", command.split(" "), { ...options, input: lines.join("") });
  const refOf = (history, sha) => `refs/${histories.indexOf(history)}/${sha}`;
  const lookUp = (names) =>
    run(
      "cat-file --batch-check=%(objectname)",
      names.map((name) => `${name}\n`),
    )
      .trim()
      .split("\n");

  run("init --bare --quiet");
  const marks = new Map();
  const imported = histories.flatMap((history, index) =>
    history.git.commits.map(({ sha, parents, files }) => {
      const ref = refOf(history, sha);
      marks.set(ref, marks.size + 1);
      return [
        `commit ${ref}\nmark :${marks.size}\ncommitter <> ${marks.size} +0000\ndata 0\n`,
        ...parents.map((one, n) => `${n ? "merge" : "from"} :${marks.get(refOf(history, one))}\n`),
        "deleteall\n",
        ...files.map((file) => `M 644 inline ${file}\ndata <<END\n${index} ${file}\nEND\n`),
      ].join("");
    }),
  );
  run("fast-import --quiet", imported);

  const merges = histories.flatMap((history) =>
    history.merges.map(({ sides, sha }) => [...sides, sha].map((one) => refOf(history, one))),
  );
  const redone = run(
    "merge-tree --stdin --no-messages",
    merges.map(([ours, theirs]) => `${ours} ${theirs}\n`),
  );
  expect(redone.match(/[\da-f]{40}/g)).toEqual(lookUp(merges.map(([, , ref]) => `${ref}^{tree}`)));

  const paths = histories.flatMap((history) =>
    history.fixes.flatMap(({ lines }) =>
      history.built.map(
        (tag) => `${refOf(history, history.git.heads.get(tag))}:${lines[0].slice(1)}`,
      ),
    ),
  );
  const answers = lookUp(paths).values();
  const wrong = histories.flatMap(({ moves, git, fixes, built }) =>
    fixes.flatMap((fix) => {
      const inGit = built.filter(() => !answers.next().value.endsWith("missing"));
      const { present, unknown } = git.of(fix, { built });
      const isRight = unknown.length === 0 && String(present) === String(inGit);
      return isRight
        ? []
        : [{ fix: fix.number, inGit, present, unknown, moves: JSON.stringify(moves) }];
    }),
  );
  expect(wrong.sort((a, b) => a.moves.length - b.moves.length).slice(0, 3)).toEqual([]);
});
