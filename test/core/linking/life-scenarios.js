import { nameOf, urlOf } from "../../support/fake-github.js";
import { FIXED, REQUIRED } from "./shorthands.js";

const MERGED = () => ({ state: "closed", mergedAt: new Date().toISOString() });
const LONG_AGO = new Date(Date.now() - 90 * 86_400_000).toISOString();

/** Stages, what the agents are offered, and when a report is marked fixed. */
export const lifeScenarios = {
  async "a wrong ID that is corrected before the merge is not marked fixed"(world) {
    const { newWork, addPull, change, run, said } = world;
    const [wrong, right] = [await newWork(), await newWork()];
    const pull = addPull({ body: wrong.body });
    await run(pull, FIXED);
    expect(await wrong.state()).toBe("in_review, open");
    await run(change(pull, { body: right.body }), FIXED);
    expect(await wrong.state()).toBe("abandoned, offered");
    expect(said(pull)).toContain(`put back \`${wrong.body}\``);
    await run(change(pull, MERGED()), FIXED);
    expect(await right.state()).toBe("merged, fixed");

    await run(change(pull, { body: wrong.body }), FIXED);
    expect([await wrong.state(), await right.state()]).toEqual([
      "abandoned, offered",
      "merged, fixed",
    ]);
    await world.command(pull, "maintainer", `/opentester link ${wrong.id}`, FIXED);
    expect(await wrong.state()).toBe("merged, fixed");
  },

  async "a correction counts with no comment of ours and no event before the merge"(world) {
    const { newWork, addPull, change, run } = world;
    const [wrong, policy] = [await newWork(), { ...FIXED, comment: false }];
    const pull = addPull({ body: wrong.body });
    await run(pull, policy);
    await run(change(pull, { body: "No change request.", ...MERGED() }), policy);
    expect(await wrong.state()).toBe("abandoned, offered");
  },

  async "closing offers the reports again, and reopening or the line undoes that"(world) {
    const { newWork, addPull, change, run, said } = world;
    const work = await newWork();
    const pull = addPull({ body: work.body });
    await run(pull);
    await run(change(pull, { state: "closed" }));
    expect(await work.state()).toBe("abandoned, offered");
    expect(said(pull)).toContain("closed without merging");
    expect(said(pull)).not.toContain("Linked");
    await run(change(pull, { state: "open", body: "Rewritten." }), REQUIRED);
    expect(await work.state()).toBe("abandoned, offered");
    await run(change(pull, { body: work.body }));
    expect(await work.state()).toBe("in_review, open");
    expect(said(pull)).toContain("Linked");
  },

  async "a link by a tool or a command needs no line"(world) {
    const { newWork, addPull, attach, change, run, command } = world;
    const [byTool, byCommand] = [await newWork(), await newWork()];
    const pull = addPull({ body: byTool.body });
    await attach(byTool.id, urlOf(pull));
    await command(pull, "maintainer", `/opentester link ${byCommand.id}`, FIXED);
    pull.comments.shift();
    await run(change(pull, { body: "Rewritten.", ...MERGED() }), FIXED);
    expect([await byTool.state(), await byCommand.state()]).toEqual([
      "merged, fixed",
      "merged, fixed",
    ]);
  },

  async "a stale reading of the pull request undoes nothing"({ newWork, addPull, change, run }) {
    const work = await newWork();
    const pull = addPull({ body: work.body, updatedAt: LONG_AGO });
    await run(pull, { comment: false });
    await run(change(pull, { state: "closed" }), { comment: false });
    await run(change(pull, { state: "open", updatedAt: LONG_AGO }), { comment: false });
    expect(await work.state()).toBe("abandoned, offered");
  },

  async "a report that is reopened after the merge stays open, and is offered"(world) {
    const { newWork, addPull, run } = world;
    const work = await newWork();
    const pull = addPull({ body: work.body, ...MERGED() });
    await run(pull, { "on-merge": "nothing" });
    expect(await work.state()).toBe("merged, open");
    await run(pull, FIXED);
    expect(await work.state()).toBe("merged, fixed");
    await work.setStatus("open");
    await run(pull, FIXED);
    expect(await work.state()).toBe("merged, offered");
  },

  ...Object.fromEntries(
    ["merge", "squash", "rebase"].map((method) => [
      `a fix in develop is marked when develop reaches main by ${method}`,
      async ({ newWork, history, run, said }) => {
        const [work, git] = [await newWork(), history()];
        git.branch("develop");
        const fix = git.merge(git.openPull({ body: work.body, base: "develop" }), "squash");
        await run(fix, FIXED);
        expect(await work.state()).toBe("merged, open");
        expect(said(fix)).toContain("is in `main` or in a build");
        await run(git.merge(git.openPullFrom("develop"), method), FIXED);
        expect(await work.state()).toBe("merged, fixed");
      },
    ]),
  ),

  async "a pull request that is closed after its commits were picked by hand is merged"(world) {
    const { newWork, history, change, run } = world;
    const [work, git] = [await newWork(), history()];
    const pull = git.openPull({ body: work.body, commits: 2 });
    await run(pull);
    git.cherryPick(pull.commits, "main");
    await run(change(pull, { state: "closed" }), FIXED);
    expect(await work.state()).toBe("merged, fixed");
  },

  async "a fix that joins a branch after that was merged does not land"(world) {
    const { newWork, history, run } = world;
    const [work, git] = [await newWork(), history()];
    const below = git.openPull();
    git.merge(below, "squash");
    const late = git.merge(git.openPull({ body: work.body, base: below.branch }));
    below.mergedAt = late.mergedAt;
    await run(late, FIXED);
    expect(await work.state()).toBe("merged, open");
  },

  async "a fix whose branch is deleted, or whose pull request below is closed, is abandoned"(
    world,
  ) {
    const { newWork, history, change, run, said, sweep } = world;
    const [deleted, closed, carried, git] = [
      await newWork(),
      await newWork(),
      await newWork(),
      history(),
    ];
    const stackOn = async ({ body }) => {
      const below = git.openPull();
      const top = git.merge(git.openPull({ body, base: below.branch }));
      await run(top);
      return { below, top };
    };
    git.branch("spike");
    const top = git.merge(git.openPull({ body: deleted.body, base: "spike" }));
    await run(top);
    git.deleteBranch("spike");
    const { below } = await stackOn(closed);
    await run(change(below, { state: "closed", sha: git.read("rev-parse", below.branch) }));
    expect([await deleted.state(), await closed.state()]).toEqual([
      "abandoned, offered",
      "abandoned, offered",
    ]);
    expect(said(top)).toContain("deleted or given up");

    // The squash of the one below gets no event, and its branch is deleted.
    const stack = await stackOn(carried);
    stack.below.sha = git.read("rev-parse", stack.below.branch);
    git.merge(stack.below, "squash");
    git.deleteBranch(stack.below.branch);
    change(below, { state: "open" });
    await sweep();
    expect([await closed.state(), await carried.state()]).toEqual([
      "merged, open",
      "merged, fixed",
    ]);
  },

  async "a pull request that a merge bot closes is merged, and is never offered"(world) {
    const { newWork, history, run, said } = world;
    const [work, git] = [await newWork(), history()];
    const pull = git.openPull({ body: work.body, commits: 2 });
    await run(pull);
    git.mergeByBot(pull);
    await run(pull);
    expect(await work.state()).toBe("merged, fixed");
    expect(said(pull)).toContain("1 linked");
  },

  async "a draft is work in progress until it is closed"({
    newWork,
    addPull,
    change,
    run,
    tracker,
  }) {
    const work = await newWork();
    const isWaiting = async () =>
      (await tracker.call("list_unclaimed_feedback")).waitingChangeRequests.some(
        ({ id }) => id === work.id,
      );
    const draft = addPull({ body: work.body, draft: true });
    await run(draft);
    expect(await isWaiting()).toBe(false);
    await run(change(draft, { state: "closed" }));
    expect(await isWaiting()).toBe(true);
  },

  async "a merged backport lands a hotfix, and an open one does not"({ newWork, history, run }) {
    const [work, git] = [await newWork(), history()];
    git.branch("1.x");
    const hotfix = git.merge(git.openPull({ body: work.body, base: "1.x" }));
    await run(hotfix, FIXED);
    const copy = git.backport(hotfix, "main");
    await run(copy, FIXED);
    expect(await work.state()).toBe("merged, open");
    await run(git.merge(copy, "squash"), FIXED);
    expect(await work.state()).toBe("merged, fixed");
  },

  async "a sweep catches up with what the tracker holds, however old, and only once"(world) {
    const { newWork, addPull, attach, history, run, sweep, writes } = world;
    const git = history();
    const [closed, byTool, stacked] = [await newWork(), await newWork(), await newWork()];
    const first = addPull({ body: closed.body });
    await run(first, FIXED);
    first.state = "closed";
    const old = addPull({ ...MERGED(), mergedAt: LONG_AGO, updatedAt: LONG_AGO });
    await attach(byTool.id, urlOf(old));
    await attach((await newWork()).id, `https://github.com/${nameOf(world.repository)}/pull/999`);
    git.branch("develop");
    const fix = git.merge(git.openPull({ body: stacked.body, base: "develop" }));
    await run(fix, FIXED);
    git.run("git checkout -q main; git merge -q develop");
    fix.mergedAt = LONG_AGO;

    await sweep(FIXED);
    const states = await Promise.all([closed, byTool, stacked].map((work) => work.state()));
    expect(states).toEqual(["abandoned, offered", "merged, fixed", "merged, fixed"]);
    expect(world.ours(old)).toEqual([]);
    const comments = () => writes().filter(({ path }) => path.includes("comments"));
    const before = comments().length;
    await sweep(FIXED);
    expect(comments()).toHaveLength(before);
  },
};
