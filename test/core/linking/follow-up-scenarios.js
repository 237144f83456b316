import { nameOf, urlOf } from "../../support/fake-github.js";
import { FIXED, REQUIRED } from "./shorthands.js";

const MERGED = () => ({ state: "closed", mergedAt: new Date().toISOString() });

/** A change request that needs a second pull request. */
export const followUpScenarios = {
  async "a replacement is linked through one follow-up, and a third follows the chain"(world) {
    const { newWork, addPull, change, run, recordOf, said } = world;
    const work = await newWork();
    const [first, second, third] = [1, 2, 3].map(() => addPull({ body: work.body }));
    await run(first, FIXED);
    // The event for this is lost.
    change(first, { state: "closed" });
    expect((await run(second, { "on-conflict": "fail" })).passed).toBe(false);
    expect(said(second)).toContain(`${urlOf(first)} already, which was closed`);
    expect(said(second)).toContain(`\`/opentester continue ${work.id}\``);

    expect((await run(second, { ...FIXED, ...REQUIRED })).passed).toBe(true);
    expect((await run(third, FIXED)).passed).toBe(false);
    expect(said(third)).toContain(`${urlOf(second)} already, which is open`);
    await run(change(second, { state: "closed" }), FIXED);
    await run(change(third, MERGED()), FIXED);

    const { followUps, ...named } = await recordOf(work.id);
    expect(followUps).toMatchObject([{ pullRequestUrl: urlOf(second), stage: "abandoned" }]);
    const [{ id }] = (await recordOf(followUps[0].id)).followUps;
    const { title, instructions, issueIds } = named;
    expect(await recordOf(id)).toMatchObject({
      title,
      instructions,
      issueIds,
      pullRequestUrl: urlOf(third),
    });
    expect([await work.state(), await work.state(id)]).toEqual([
      "abandoned, fixed",
      "merged, fixed",
    ]);
    expect(named.pullRequestUrl).toBe(urlOf(first));
  },

  async "a replacement that was opened first is linked when the other is closed"(world) {
    const { newWork, addPull, change, run, recordOf, said } = world;
    const work = await newWork();
    const [first, second] = [1, 2].map(() => addPull({ body: work.body }));
    await run(first, FIXED);
    await run(change(first, { state: "closed" }), FIXED);
    expect((await recordOf(work.id)).followUps).toMatchObject([{ pullRequestUrl: urlOf(second) }]);
    expect(said(second)).toContain("1 linked");
  },

  async "continue links beside a live pull request, and is not filed again when that ends"(world) {
    const { newWork, addPull, change, run, command, recordOf, github } = world;
    const work = await newWork();
    const [first, second] = [1, 2].map(() => addPull({ body: work.body }));
    await run(first);
    github.addComment(second, "stranger", `/opentester continue ${work.id}`);
    expect((await run(second, FIXED)).passed).toBe(false);
    const text = `/opentester continue ${work.id}`;
    expect((await command(second, "maintainer", text)).passed).toBe(true);
    change(first, { state: "closed" });
    second.comments.splice(1, 1);
    await run(second, FIXED);
    expect((await recordOf(work.id)).followUps).toMatchObject([{ pullRequestUrl: urlOf(second) }]);
  },

  async "a fix in parts, over two repositories, is fixed when the last one ends"(world) {
    const { newWork, addPull, change, run, recordOf, said, github, repository } = world;
    const work = await newWork();
    const elsewhere = github.addRepository(`${nameOf(repository)}-api`);
    const body = `OpenTester: part of ${work.id}`;
    const [early, late] = [addPull({ body }), github.addPull(elsewhere, { body })];
    await run(late, FIXED);
    await run(change(early, MERGED()), FIXED);
    expect(await work.state()).toBe("waiting, open");
    expect(said(early)).toContain(`The pull request that finishes it says \`${work.body}\``);

    const last = addPull({ body: work.body, ...MERGED() });
    await run(last, FIXED);
    expect(await work.state()).toBe("merged, open");
    expect(said(last)).toContain("and any other work on them");
    await run(change(late, MERGED()), FIXED);
    expect(await work.state()).toBe("merged, fixed");
    expect((await recordOf(work.id)).followUps).toHaveLength(2);
  },

  async "a stranger's part is held, and the command approves only a part"(world) {
    const { newWork, addPull, change, run, command, recordOf } = world;
    const work = await newWork();
    const pull = addPull({ body: `OpenTester: part of ${work.id}`, author: "stranger" });
    await run(pull);
    expect((await recordOf(work.id)).followUps).toEqual([]);
    await command(pull, "maintainer", `/opentester link ${work.id}`);
    await run(change(pull, { body: "Done.", ...MERGED() }), FIXED);
    expect(await recordOf(work.id)).toMatchObject({
      pullRequestUrl: null,
      followUps: [{ followUpKind: "part", stage: "merged" }],
    });
    expect(await work.state()).toBe("waiting, open");
  },

  async "a fix that turns out to be a part marks nothing"(world) {
    const { newWork, addPull, change, run, said } = world;
    const work = await newWork();
    const pull = addPull({ body: work.body });
    await run(pull, FIXED);
    await run(change(pull, { body: `Fixes ${work.id} partially` }), FIXED);
    expect(said(pull)).toContain(`\`OpenTester: part of ${work.id}\``);
    await run(change(pull, { body: `OpenTester: part of ${work.id}`, ...MERGED() }), FIXED);
    expect(await work.state()).toBe("abandoned, offered");
  },
};
