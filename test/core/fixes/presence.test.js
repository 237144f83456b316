import { newHistory } from "./history.js";

let git;
beforeEach(() => void (git = newHistory()));

/** The branches whose heads have the fix. */
const having = (pull) => git.of(pull, { built: ["main", "develop", "release"] }).present.sort();
const inverse = ({ lines }) => lines.map((line) => line.replace("+", "-"));
const TWO = ["Save it", "Test it"];

describe("a copy", () => {
  test.each([
    ["a trailer", ({ mergeCommit }) => `Hotfix\n\n(cherry picked from commit ${mergeCommit})`],
    [
      "a short hash of its own commit",
      ({ headSha }) => `Hotfix\n\ncherry-picked from ${headSha.slice(0, 8)}`,
    ],
    ["its number before the backport's", () => "Hotfix (#1) (#9)"],
    ["a copy of its merge commit", () => "Merge pull request #1 from acme/fix-1"],
    ["a bot's title", () => "Automated cherry pick of #1 (#9)"],
  ])("is known by %s, with no diff", (_, messageFor) => {
    const fix = git.pull();
    git.push("release", messageFor(fix));
    expect(git.of(fix, { built: ["release"] })).toMatchObject({
      present: ["release"],
      diffsRead: 0,
    });
  });

  test.each([
    "🍒 Keep the draft (#9)",
    "[Backport 2.4] fix(editor): Keep the draft",
    "uplift(beta): Save it",
    "APP-12: Hotfix for the editor",
  ])("called %j counts only if its diff agrees", (subject) => {
    const fix = git.pull({ title: "APP-12: Keep the draft" });
    git.push("release", subject, { lines: [...fix.lines, "+more"] });
    git.push("develop", subject, { lines: ["+something else"] });
    expect(having(fix)).toEqual(["main", "release"]);
  });

  test.each(["merge", "squash", "rebase"])("of a %s needs every commit", (method) => {
    const fix = git.pull({ method, subjects: TWO });
    git.pick(fix.commits[1], "release");
    expect(having(fix)).toEqual(["main"]);
    git.pick(fix.commits[0], "release");
    expect(having(fix)).toEqual(["main", "release"]);
  });

  test("of a copy counts", () => {
    const fix = git.pull();
    const copy = git.push("develop", `Hotfix\n\n(cherry picked from commit ${fix.mergeCommit})`);
    git.push("release", `Urgent\n\n(cherry picked from commit ${copy.sha})`);
    expect(having(fix)).toEqual(["develop", "main", "release"]);
  });

  test("may be a pull request that repeats the change request", () => {
    const fix = git.pull();
    git.pull({
      title: "For 2.4",
      base: "release",
      subjects: ["Port it"],
      copies: [1],
      fix: undefined,
    });
    expect(having(fix)).toEqual(["main", "release"]);
  });

  test("is not a mention, nor another repository's pull request", () => {
    const fix = git.pull();
    git.push("release", "Prepare for #1 (#9)");
    git.push("develop", "Sync\n\nPull Request resolved: https://github.com/acme/sdk/pull/1");
    expect(having(fix)).toEqual(["main"]);
  });

  test("is not one that a squash took back again", () => {
    const fix = git.pull();
    const picked = `* Hotfix\n\n(cherry picked from commit ${fix.mergeCommit})`;
    git.push(
      "release",
      `Prepare 2.4 (#9)\n\n${picked}\n\n* Revert "Hotfix"\n\nThis reverts commit 1234abcd.`,
    );
    expect(having(fix)).toEqual(["main"]);
  });
});

describe("a revert", () => {
  test.each(["merge", "squash", "rebase"])(
    "of a %s removes it, and a revert of that restores it",
    (method) => {
      const fix = git.pull({ method, subjects: TWO });
      git.branch("release");
      const reverts = fix.landed.toReversed().map((commit) => git.revert(commit));
      expect(git.of(fix, { built: ["main", "release"] })).toMatchObject({
        fate: "reverted",
        present: ["release"],
      });
      for (const commit of reverts.toReversed()) git.revert(commit);
      expect(git.of(fix)).toMatchObject({ fate: "merged", landed: true });
    },
  );

  test("of one of several commits is not one of the whole", () => {
    const fix = git.pull({ method: "rebase", subjects: ["Keep the draft", "Test it"] });
    git.revert(fix.landed[0]);
    expect(having(fix)).toEqual(["main"]);
  });

  test("counts although the base had one of the commits already", () => {
    const shared = git.push("main", "Add a helper");
    const fix = git.pull();
    fix.commits.unshift({ ...shared, sha: "abc".repeat(13) });
    git.revert(fix.landed[0]);
    expect(having(fix)).toEqual([]);
  });

  test("on a side branch changes only that branch", () => {
    const fix = git.pull();
    git.revert(git.pick(fix.landed[0], "release"), "release");
    expect(git.of(fix, { built: ["main", "release"] })).toMatchObject({
      fate: "merged",
      present: ["main"],
    });
  });

  test("by the button names no commit, and a plain copy of it counts too", () => {
    const fix = git.pull({ method: "merge" });
    git.branch("release");
    const undo = git.pull({
      title: "Undo",
      method: "rebase",
      subjects: ["Undo"],
      reverts: [1],
      fix: undefined,
    });
    git.pick(undo.landed[0], "release");
    expect(git.of(fix, { built: ["main", "release"] })).toMatchObject({
      present: [],
      affectedBy: [2],
    });
  });

  test("may be among a squash's commits, unless a later one takes it back", () => {
    const [kept, undone] = [git.pull(), git.pull({ title: "Sort by date" })];
    const item = ({ title, mergeCommit }) =>
      `* Revert "${title}"\n\nThis reverts commit ${mergeCommit}.\n\n`;
    git.push("main", `Tidy up (#9)\n\n${item(kept)}${item(undone)}* Reapply "Keep the draft"`);
    expect([having(kept), having(undone)]).toEqual([["main"], []]);
  });

  test("of a merged branch removes each fix that it brought", () => {
    const fix = git.pull({ base: "develop" });
    git.revert(git.merge("develop", "main"));
    git.push("develop", "Go on");
    git.merge("develop", "main");
    expect(having(fix)).toEqual(["develop"]);
  });

  test("in words counts where the fix's own title speaks of undoing", () => {
    const fix = git.pull({ title: "Roll back the SDK" });
    git.push("main", 'Revert "Roll back the SDK" (#9)', { lines: inverse(fix) });
    expect(having(fix)).toEqual([]);
  });

  describe.each(['Revert "Keep the draft"', "revert: #1", "Roll back APP-12"])(
    "in the words %j",
    (subject) => {
      const after = (linesOf) => {
        const fix = git.pull({ title: "APP-12: Keep the draft", subjects: TWO });
        const { sha } = git.push("main", subject, { lines: linesOf(fix) });
        return { sha, ...git.of(fix, { built: ["main"] }) };
      };

      test("counts if its diff is the inverse", () => {
        expect(after(inverse)).toMatchObject({ fate: "reverted", present: [] });
      });

      test("does not if its diff is another", () => {
        expect(after(() => ["-something else"])).toMatchObject({
          fate: "merged",
          present: ["main"],
        });
      });

      test.each([
        ["undoes half", (fix) => inverse(fix).slice(1)],
        ["is not shown", () => []],
      ])("gives no version if its diff %s", (_, linesOf) => {
        const { sha, ...derived } = after(linesOf);
        expect(derived).toMatchObject({
          fate: "merged",
          present: [],
          unknown: ["main"],
          doubtfulCommit: sha,
        });
      });
    },
  );

  test("is restored by a new commit with the same change", () => {
    const fix = git.pull();
    git.revert(fix.landed[0]);
    git.push("main", "Reland #1", { lines: fix.lines });
    expect(having(fix)).toEqual(["main"]);
  });
});

describe("a merge takes the side that changed, as git does", () => {
  test("so a hotfix survives a branch that added and reverted it", () => {
    const fix = git.pull({ base: "develop" });
    git.pick(fix.landed[0], "main");
    git.revert(fix.landed[0], "develop");
    git.merge("develop", "main");
    expect(having(fix)).toEqual(["main"]);
  });

  test("but not if that branch was merged in between", () => {
    const fix = git.pull({ base: "develop" });
    git.pick(fix.landed[0], "main");
    git.merge("develop", "main");
    git.revert(fix.landed[0], "develop");
    git.merge("develop", "main");
    expect(having(fix)).toEqual([]);
  });

  test("and a squashed branch brings what it has, whatever its message lists", () => {
    const [kept, undone] = [
      git.pull({ base: "develop" }),
      git.pull({ base: "develop", title: "Sort by date" }),
    ];
    git.revert(undone.landed[0], "develop");
    git.merge("develop", "main", "squash", `(cherry picked from commit ${undone.mergeCommit})`);
    expect([having(kept), having(undone)]).toEqual([["develop", "main"], []]);
  });
});

describe("a pull request that was closed unmerged", () => {
  test.each([
    "Keep the draft (#1)",
    "Keep the draft\n\nPR Close #1",
    "Other\n\nPR-URL: https://github.com/Acme/Shop/pull/1",
  ])("is merged if a bot pushed %j", (message) => {
    const fix = git.pull({ method: "closed" });
    expect(git.of(fix).fate).toBe("abandoned");
    git.push("main", message);
    expect(git.of(fix)).toMatchObject({ fate: "merged", landed: true });
  });
});

test("a commit that has not been read is neither yes nor no", () => {
  const fix = git.pull();
  const unread = git.revert(fix.landed[0]);
  git.push("main", "Go on");
  expect(git.of(fix, { built: ["main"], withheld: [unread] })).toMatchObject({
    fate: null,
    present: [],
    unknown: ["main"],
    wanted: [unread.sha],
  });
});
