import { nameOf } from "../../support/fake-github.js";
import { FIXED } from "./shorthands.js";

/** A fix that is merged, and that the door has seen. */
async function mergedFix({ newWork, history, run }, fields, method) {
  const [work, git] = [await newWork(), history()];
  const pull = git.merge(git.openPull({ body: work.body, ...fields }), method);
  await run(pull, FIXED);
  return { ...work, pull };
}

const versionsOf = ({ recordOf }, ...fixes) =>
  Promise.all(fixes.map(async ({ id }) => (await recordOf(id)).releasedIn));

export const releaseScenarios = {
  async "a first release has a merge, a squash and a rebase"(world) {
    const { github, repository, history, publish, writes } = world;
    const fixes = [];
    for (const method of ["merge", "squash", "rebase"])
      fixes.push(await mergedFix(world, { commits: 2 }, method));
    const first = history().release("v1.0.0-rc.1", { prerelease: true });
    const late = await mergedFix(world);
    // A long history of other work, with a revert in it, must cost nothing.
    history().merge(history().revert(history().merge(history().openPull({ title: "Other" }))));
    const old = {
      state: "closed",
      mergedAt: "2020-01-01T00:00:00Z",
      updatedAt: "2020-01-01T00:00:00Z",
    };
    for (let count = 0; count < 250; count++) {
      github.addPull(repository, old);
      const at = { created_at: old.mergedAt, published_at: old.mergedAt };
      repository.releases.push({ ...first, tag_name: `v0.${count}`, ...at });
    }
    async function cost(release) {
      const [from, written] = [github.requests.length, writes().length];
      await publish(release, FIXED);
      expect(writes()).toHaveLength(written);
      const isHere = ({ path }) => `${path}/`.includes(`/${nameOf(repository)}/`);
      return github.requests.slice(from).filter(isHere).length;
    }
    expect(await cost(first)).toBeLessThanOrEqual(10);
    const version = "v1.0.0-rc.1";
    expect(await versionsOf(world, ...fixes, late)).toEqual([version, version, version, null]);

    expect(await cost(history().release("v1.0.0"))).toBeLessThanOrEqual(10);
    expect(await versionsOf(world, fixes[0], late)).toEqual([version, "v1.0.0"]);
  },

  async "a hotfix release has its own fix and a backport, and not the rest of main"(world) {
    const { history, run, publish } = world;
    const git = history();
    git.branch("1.x");
    const [onMain, backported] = [await mergedFix(world), await mergedFix(world)];
    const hotfix = await mergedFix(world, { base: "1.x" });
    await run(git.merge(git.backport(backported.pull, "1.x"), "squash"), FIXED);
    expect(await hotfix.state()).toBe("merged, open");

    await publish(git.release("v1.0.1", { target: "1.x" }), FIXED);
    expect(await versionsOf(world, onMain, backported, hotfix)).toEqual([null, "v1.0.1", "v1.0.1"]);
    expect(await hotfix.state()).toBe("released, fixed");
  },

  async "a release lacks a reverted fix, and has it once the revert is reverted"(world) {
    const { history, run, publish, sweep } = world;
    const [fix, git] = [await mergedFix(world, {}, "squash"), history()];
    // The revert's own event is lost.
    const revert = git.merge(git.revert(fix.pull), "squash");
    await publish(git.release("v1"), FIXED);
    expect(await fix.state()).toBe("reverted, offered");

    await run(git.merge(git.revert(revert)), FIXED);
    await sweep(FIXED);
    expect(await fix.state()).toBe("merged, fixed");
    await publish(git.release("v2"), FIXED);
    expect(await versionsOf(world, fix)).toEqual(["v2"]);
  },

  async "a cherry-pick gives the hotfix's version, with or without a trailer"(world) {
    const git = world.history();
    git.branch("1.x");
    const fixes = [];
    for (const [title, how] of [
      ["Keep the draft", { trailer: true }],
      ["Stop the crash", { trailer: false }],
      ["Mend the layout", { trailer: false, message: "[Hotfix] Mend the layout" }],
    ]) {
      fixes.push(await mergedFix(world, { title, commits: 2 }, "squash"));
      git.cherryPick(fixes.at(-1).pull, "1.x", how);
    }
    const namesake = await mergedFix(world, { title: "Update the translations" }, "squash");
    git.commit("1.x", "Update the translations");
    await world.publish(git.release("v1.0.1", { target: "1.x" }));
    await world.publish(git.release("v1.1.0"));
    expect(await versionsOf(world, ...fixes, namesake)).toEqual([
      "v1.0.1",
      "v1.0.1",
      "v1.0.1",
      "v1.1.0",
    ]);
  },

  async "nightly is no version, and a deleted or left-out build gives its name back"(world) {
    const { history, publish, sweep } = world;
    const [fix, git] = [await mergedFix(world), history()];
    const versionAfter = async (step) => (await step, (await versionsOf(world, fix))[0]);
    expect(await versionAfter(publish(git.release("nightly")))).toBeNull();
    const releases = ["web@3.0.0", "app@1.0.0", "app@1.0.1", "app@1.0.2"].map((tag) => {
      git.commit();
      return git.release(tag);
    });
    expect(await versionAfter(sweep())).toBe("web@3.0.0");
    const policy = { "release-tags": "app@*" };
    expect(await versionAfter(sweep(policy))).toBe("app@1.0.0");
    git.deleteTag("app@1.0.0");
    expect(await versionAfter(sweep(policy))).toBe("app@1.0.1");
    git.deleteRelease(releases[2]);
    expect(await versionAfter(sweep(policy))).toBe("app@1.0.2");
    expect(await versionAfter(sweep())).toBe("web@3.0.0");
  },

  async "a commit that GitHub does not show yet gives no answer, and a later run does"(world) {
    const { github, history, publish, sweep } = world;
    const [fix, git] = [await mergedFix(world), history()];
    await publish(git.release("v1"));
    const [revert] = git.pushRevert(fix.pull);
    git.release("v2");
    const show = github.hideCommit(revert);
    await sweep();
    expect(await fix.state()).toBe("released, fixed");
    show();
    await sweep();
    expect(await fix.state()).toBe("reverted, offered");
  },

  async "a fix in parts is released with its last part"(world) {
    const { history, run, publish } = world;
    const [fix, git] = [await mergedFix(world), history()];
    const part = git.openPull({ body: `OpenTester: part of ${fix.id}` });
    await run(part, FIXED);
    await publish(git.release("v1"), FIXED);
    expect(await versionsOf(world, fix)).toEqual([null]);
    // The release comes before the merge's event.
    git.merge(part);
    await publish(git.release("v2"), FIXED);
    expect(await versionsOf(world, fix)).toEqual(["v2"]);
  },

  async "a sweep takes missed releases in order, and not drafts or other tags"(world) {
    const { newWork, history, publish, sweep } = world;
    const [git, policy] = [history(), { ...FIXED, "release-tags": "shop@*" }];
    const early = await mergedFix(world);
    await publish(git.release("docs@1"), policy);
    git.release("shop@0", { draft: true });
    git.release("shop@1");
    const second = await mergedFix(world);
    await publish(git.release("shop@2"), policy);
    const unseen = await newWork();
    git.merge(git.openPull({ body: unseen.body }));
    git.branch("cut");
    const late = await mergedFix(world);
    git.release("shop@3", { target: "cut" });

    await sweep(policy);
    const versions = await versionsOf(world, early, second, unseen, late);
    expect(versions).toEqual(["shop@1", "shop@2", "shop@3", null]);
  },
};
