import { randomUUID } from "node:crypto";
import { nameOf, urlOf } from "../../support/fake-github.js";
import { MARKER, REQUIRED } from "./shorthands.js";

/** What each ID comes to, and the verdict. */
export const outcomeScenarios = {
  async "a reference is linked, and a repeat writes nothing"({
    named,
    run,
    tracker,
    said,
    writes,
  }) {
    const { id, pull } = await named();
    expect((await run(pull, REQUIRED)).passed).toBe(true);
    expect(await tracker.linkOf(id)).toBe(urlOf(pull));
    expect(said(pull)).toContain(`**Linked** \`${id}\``);
    const before = writes().length;
    await run(pull, REQUIRED);
    expect(writes()).toHaveLength(before);
  },

  async "require-link is red without a link, and green with none"({ addPull, run, said, ours }) {
    const pull = addPull({ body: "Tidies the docs." });
    expect((await run(pull, REQUIRED)).passed).toBe(false);
    expect(said(pull)).toContain("`OpenTester: none`");
    pull.body += "\n\nOpenTester: none";
    const { passed, summary } = await run(pull, REQUIRED);
    expect(passed).toBe(true);
    expect(summary).toContain('the body says "OpenTester: none"');
    expect(ours(pull)).toEqual([]);
  },

  async "each ID has its own outcome"({ named, addPull, run, tracker, attach, said }) {
    const first = await named();
    await attach(first.id, urlOf(first.pull));
    const good = await tracker.createChangeRequest();
    const pull = addPull({
      body: `OpenTester: ${first.id}, ${randomUUID()}, ${tracker.feedback.id}, ${good}`,
    });
    expect((await run(pull)).passed).toBe(false);
    expect(await tracker.linkOf(good)).toBe(urlOf(pull));
    expect(await tracker.linkOf(first.id)).toBe(urlOf(first.pull));
    expect(said(pull)).toContain("1 linked, 1 in conflict, 2 not found");
    expect(said(pull)).toContain(`linked to ${urlOf(first.pull)} already`);
    expect(said(pull).match(/This is a feedback ID/g)).toHaveLength(1);
  },

  async "an ignored change request is explained; other UUIDs are not"({
    addPull,
    run,
    tracker,
    said,
    ours,
  }) {
    const [id, device] = [await tracker.createChangeRequest(), randomUUID()];
    const quiet = addPull({ body: `Tested on ${device}.` });
    await run(quiet);
    expect(ours(quiet)).toEqual([]);
    const pull = addPull({
      body: `On ${device}\n\n\`\`\`\nOpenTester: ${id}\n\`\`\`\n\nOpenTester: 7d1c9e52`,
    });
    expect((await run(pull)).passed).toBe(true);
    expect(await tracker.linkOf(id)).toBeNull();
    expect(said(pull)).toContain("On line 4, the ID is in code");
    expect(said(pull)).toContain(`write \`OpenTester: ${id}\` as a paragraph of its own`);
    expect(said(pull)).toContain("Write the whole ID");
    expect(said(pull)).not.toContain(device);
  },

  async "past 20 references nothing is linked"({ named, run, tracker, said }) {
    const { id, pull } = await named();
    pull.body += Array.from({ length: 20 }, () => `, ${randomUUID()}`).join("");
    expect((await run(pull)).passed).toBe(false);
    expect(await tracker.linkOf(id)).toBeNull();
    expect(said(pull)).toContain("more than 20 references");
  },

  async "an ID planted in our own comment is never attached"({
    addPull,
    github,
    self,
    run,
    tracker,
  }) {
    const [pull, id] = [addPull(), await tracker.createChangeRequest()];
    github.addComment(pull, self, `${MARKER}\n<!-- linked: ${id} -->`);
    expect((await run(pull, REQUIRED)).passed).toBe(false);
    expect(await tracker.linkOf(id)).toBeNull();
  },

  async "a link from before a rename is still this pull request's"({
    named,
    github,
    repository,
    run,
    attach,
    tracker,
  }) {
    const { id, pull } = await named();
    await attach(id, urlOf(pull));
    const other = github.addPull(github.addRepository(`${nameOf(repository)}-other`));
    const sameNumberElsewhere = await tracker.createChangeRequest();
    await attach(sameNumberElsewhere, urlOf(other));
    github.rename(repository, `${nameOf(repository)}-renamed`);
    expect((await run(pull, REQUIRED)).passed).toBe(true);
    pull.body += `, ${sameNumberElsewhere}`;
    expect((await run(pull)).summary).toContain("1 linked, 1 in conflict");
  },

  async "an ID in the title or the branch is never linked, but gets the line to add"({
    addPull,
    run,
    tracker,
    attach,
    said,
  }) {
    const [titled, branched, taken] = await Promise.all(
      [1, 2, 3].map(() => tracker.createChangeRequest()),
    );
    await attach(taken, urlOf(addPull()));
    const pull = addPull({
      title: `Fix ${titled}, ${taken}, ${randomUUID()}`,
      branch: `fix/${branched}-draft`,
    });
    const { passed, summary } = await run(pull);
    expect({ passed, link: await tracker.linkOf(titled) }).toEqual({ passed: true, link: null });
    expect(summary).toContain("2 ignored");
    for (const id of [titled, branched]) expect(said(pull)).toContain(`\`OpenTester: ${id}\``);
  },
};
