import { randomUUID } from "node:crypto";
import { urlOf } from "../../support/fake-github.js";
import { REQUIRED } from "./shorthands.js";

/** That holds and commands reach the planner, whose rules are in plan.test.js. */
export const holdScenarios = {
  async "a backport does not take the original's change request, and stays green"({
    named,
    run,
    tracker,
    said,
  }) {
    const { id, pull } = await named({ branch: "backport/12-to-1.x" });
    const { passed, summary } = await run(pull, REQUIRED);
    expect(passed).toBe(true);
    expect(summary).toContain("1 held. No link is required: its author or branch");
    expect(await tracker.linkOf(id)).toBeNull();
    expect(said(pull)).toContain(`/opentester link ${id}`);
  },

  async "a fork cannot exempt itself by its branch's name"({ addPull, run }) {
    const pull = addPull({ author: "stranger", fork: true, branch: "backport/x" });
    expect((await run(pull, REQUIRED)).passed).toBe(false);
  },

  async "a draft is held until it is ready, and the comment is edited"({
    named,
    run,
    tracker,
    said,
  }) {
    const { id, pull } = await named({ draft: true });
    expect((await run(pull)).passed).toBe(true);
    expect((await run(pull, REQUIRED)).passed).toBe(false);
    expect(await tracker.linkOf(id)).toBeNull();
    expect(said(pull)).toContain(`\`/opentester link ${id}\``);
    pull.draft = false;
    await run(pull);
    expect(await tracker.linkOf(id)).toBe(urlOf(pull));
    expect(said(pull)).not.toContain("Held");
  },

  async "a stranger is held, on any branch and after a merge"({
    named,
    run,
    tracker,
    repository,
    said,
  }) {
    repository.permissions.gone = "missing";
    const merged = { state: "closed", mergedAt: new Date().toISOString() };
    for (const fields of [
      { author: "stranger", ...merged },
      { author: "gone" },
      { author: "agent[bot]", fork: true },
    ]) {
      const { id, pull } = await named(fields);
      expect((await run(pull, REQUIRED)).passed).toBe(false);
      expect(await tracker.linkOf(id)).toBeNull();
      expect(said(pull)).toContain("no write access");
    }
  },

  async "a bot on a branch of the repository is trusted"({ named, run, tracker }) {
    const { id, pull } = await named({ author: "agent[bot]" });
    await run(pull);
    expect(await tracker.linkOf(id)).toBe(urlOf(pull));
  },

  async "a refused permission read is an error, not a hold"({ named, run, tracker, fail }) {
    const { id, pull } = await named();
    fail("GET", "permission", { status: 403, message: "Forbidden", times: Infinity });
    const { passed, summary } = await run(pull);
    expect(passed).toBe(false);
    expect(summary).toContain("metadata: read");
    expect(await tracker.linkOf(id)).toBeNull();
  },

  async "the command links exactly its IDs, whatever the body says by then"({
    named,
    command,
    tracker,
    said,
  }) {
    const { id, pull } = await named({ author: "stranger", fork: true });
    const swapped = await tracker.createChangeRequest();
    pull.body = `OpenTester: ${swapped}`;
    await command(
      pull,
      "maintainer",
      `/opentester link ${id.toUpperCase()}\r\n\r\nThanks, not ${swapped}`,
    );
    expect(await tracker.linkOf(id)).toBe(urlOf(pull));
    expect(await tracker.linkOf(swapped)).toBeNull();
    expect(said(pull)).toContain("1 linked, 1 held");
  },

  async "a command by a stranger or a bot, or in a quote, does nothing"({
    named,
    github,
    run,
    tracker,
    repository,
  }) {
    const { id, pull } = await named({ draft: true });
    repository.permissions["helper[bot]"] = "write";
    github.addComment(pull, "stranger", `/opentester link ${id}`);
    github.addComment(pull, "helper[bot]", `/opentester link ${id}`);
    for (const prefix of ["> ", "    ", "Do not run\n"]) {
      github.addComment(pull, "maintainer", `${prefix}/opentester link ${id}`);
    }
    await run(pull);
    expect(await tracker.linkOf(id)).toBeNull();
  },

  async "a closed pull request is held, even against the command"({
    named,
    command,
    run,
    tracker,
  }) {
    const { id, pull } = await named({ state: "closed" });
    await command(pull, "maintainer", `/opentester link ${id}`, REQUIRED);
    expect((await run(pull, REQUIRED)).summary).toContain("the pull request is closed");
    expect(await tracker.linkOf(id)).toBeNull();
    pull.state = "open";
    await run(pull);
    expect(await tracker.linkOf(id)).toBe(urlOf(pull));
  },

  async "a mistyped command is reported, and fails nothing"({ addPull, command, tracker, said }) {
    const [pull, id] = [addPull(), await tracker.createChangeRequest()];
    expect((await command(pull, "maintainer", `/opentester link ${id} is wrong`)).passed).toBe(
      true,
    );
    expect(said(pull)).toContain("was not understood");
    expect(await tracker.linkOf(id)).toBeNull();
    expect((await command(pull, "maintainer", `/opentester link ${randomUUID()}`)).passed).toBe(
      true,
    );
    expect(said(pull)).toContain("correct the command");
    expect(said(pull)).not.toContain("was not understood");
    await command(pull, "maintainer", `/opentester link ${id}`);
    expect(said(pull)).toMatch(/\*\* 1 linked\.\n/);
    await command(pull, "maintainer", `/opentester link ${randomUUID()}`);
    expect(said(pull)).toContain("correct the command");
    expect(said(pull)).not.toContain("❌");
  },
};
