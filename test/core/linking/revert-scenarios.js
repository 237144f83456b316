import { urlOf } from "../../support/fake-github.js";
import { FIXED } from "./shorthands.js";

/** A fix of two commits that is merged and marked. */
async function landedFix({ newWork, history, run }, method) {
  const [work, git] = [await newWork(), history()];
  const fix = git.merge(git.openPull({ body: work.body, commits: 2 }), method);
  await run(fix, FIXED);
  expect(await work.state()).toBe("merged, fixed");
  return { work, git, fix };
}

const ways = [
  ["merge", false],
  ["merge", true],
  ["squash", false],
  ["rebase", true],
];

export const revertScenarios = {
  ...Object.fromEntries(
    ways.map(([method, byHand]) => [
      `a ${method} that is reverted ${byHand ? "by hand" : "with the button"} reopens, and is restored`,
      async (world) => {
        const { run, said } = world;
        const { work, git, fix } = await landedFix(world, method);
        const revert = git.merge(git.revert(fix, { byHand }), method);
        await run(revert, FIXED);
        expect(await work.state()).toBe("reverted, offered");
        expect(said(revert)).toContain(`${urlOf(fix)}, is reverted. That reopened 1 report.`);
        expect(said(fix)).toContain("1 reverted");

        await run(git.merge(git.revert(revert, { byHand }), method), FIXED);
        expect(await work.state()).toBe("merged, fixed");
        expect([said(fix), said(revert)]).toEqual([
          expect.stringContaining("1 linked"),
          expect.stringContaining("1 restored"),
        ]);
      },
    ]),
  ),

  async "a pushed revert reopens the report, and no build is said to have the fix"(world) {
    const { push, publish, recordOf, said } = world;
    const { work, git, fix } = await landedFix(world, "squash");
    git.pushRevert(fix);
    await push("main");
    expect(await work.state()).toBe("reverted, offered");
    expect(said(fix)).toContain("1 reverted");
    await publish(git.release("v2.4.2"));
    expect((await recordOf(work.id)).releasedIn).toBeNull();
  },

  async "a push with nothing of ours costs no request"(world) {
    const { git } = await landedFix(world, "squash");
    git.pushRevert([git.commit("main", "Tidy up (#999)")], "main");
    const from = world.github.requests.length;
    await world.push("main");
    expect(world.github.requests.slice(from)).toEqual([]);
  },

  async "a revert in words counts by its diff, and one on a side branch only there"(world) {
    const { publish, sweep, recordOf } = world;
    const { work, git, fix } = await landedFix(world, "squash");
    git.branch("1.x");
    git.pushRevert(fix, "1.x");
    git.commit("main", `Revert the colour that #${fix.number} did not touch`);
    await publish(git.release("v1.0.1", { target: "1.x" }));
    expect([await work.state(), (await recordOf(work.id)).releasedIn]).toEqual([
      "merged, fixed",
      null,
    ]);
    git.pushRevert(fix, "main", { message: `Revert #${fix.number} for now` });
    await sweep();
    expect(await work.state()).toBe("reverted, offered");
  },

  async "a revert that repeats the ID is not the next fix, and the re-land is"(world) {
    const { run, recordOf } = world;
    const { work, git, fix } = await landedFix(world, "squash");
    const revert = git.merge(git.revert(fix, { byHand: true, body: work.body }));
    await run(revert, FIXED);
    expect((await run(revert, FIXED)).passed).toBe(true);
    expect(await work.state()).toBe("reverted, offered");

    const again = git.merge(git.openPull({ body: work.body }));
    await run(again, FIXED);
    expect(await work.state()).toBe("reverted, fixed");
    expect((await recordOf(work.id)).followUps).toMatchObject([{ pullRequestUrl: urlOf(again) }]);
  },

  async "words, a fork's branch, or one commit of two are no revert; both commits are"(world) {
    const { run } = world;
    const { work, git, fix } = await landedFix(world, "merge");
    const title = `Revert "${fix.title}"`;
    const body = `Reverts #${fix.number}. This reverts commit ${fix.mergeSha}.`;
    const branch = `revert-${fix.number}-${fix.branch}`;
    await run(git.merge(git.openPull({ title, body, branch, fork: true })), FIXED);
    function undoing(shas) {
      const pull = git.openPull({ title: "Revert some" });
      const undo = (sha) =>
        git.commit(pull.branch, `Undo\n\nThis reverts commit ${sha.slice(0, 10)}.`);
      pull.commits.push(...shas.map(undo));
      return git.merge(pull);
    }
    await run(undoing(fix.commits.slice(1)), FIXED);
    expect(await work.state()).toBe("merged, fixed");
    await run(undoing(fix.commits), FIXED);
    expect(await work.state()).toBe("reverted, offered");
  },

  async "reverting a stack undoes the fix at its top"({ newWork, history, run, sweep }) {
    const [work, git] = [await newWork(), history()];
    git.branch("feature");
    git.branch("middle");
    await run(git.merge(git.openPull({ body: work.body, base: "middle" })), FIXED);
    await run(git.merge(git.openPullFrom("middle", { base: "feature" })), FIXED);
    const stack = git.merge(git.openPullFrom("feature"), "squash");
    await run(stack, FIXED);
    await sweep(FIXED);
    expect(await work.state()).toBe("merged, fixed");
    await run(git.merge(git.revert(stack), "squash"), FIXED);
    expect(await work.state()).toBe("reverted, offered");
  },

  async "a sweep finds a revert and its re-land, neither of which had an event"(world) {
    const { work, git, fix } = await landedFix(world, "squash");
    const again = git.openPull({ body: work.body });
    git.merge(git.revert(fix));
    git.merge(again);
    await world.sweep(FIXED);
    expect(await work.state()).toBe("reverted, fixed");
  },
};
