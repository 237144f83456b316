import { nameOf, urlOf } from "../../support/fake-github.js";
import { HOSTILE, liveHtml, MARKER, REQUIRED } from "./shorthands.js";

/** The one comment, and what it may show. */
export const commentScenarios = {
  async "our comment is found on page 3, beside forged markers"({ named, github, run, said }) {
    const { pull } = await named({ draft: true });
    const forged = ["stranger", "other[bot]"].map((login) =>
      github.addComment(pull, login, `${MARKER}\nMine`),
    );
    for (let count = 0; count < 210; count++) github.addComment(pull, "reviewer", "Nice.");
    await run(pull);
    pull.draft = false;
    await run(pull);
    expect(said(pull)).toContain("1 linked");
    expect(pull.comments.slice(0, 2)).toEqual(forged);
    expect(forged.map(({ body }) => body)).toEqual([`${MARKER}\nMine`, `${MARKER}\nMine`]);
  },

  async "a 502 after the comment was created does not post it again"({
    named,
    run,
    fail,
    said,
    writes,
  }) {
    const { pull } = await named();
    fail("POST", "comments", { after: true });
    await run(pull);
    expect(said(pull)).toContain("1 linked");
    expect(writes().filter(({ path }) => path.includes("comments"))).toHaveLength(1);
  },

  async "the later of two comments is removed"({ named, github, self, run, ours }) {
    const { pull } = await named();
    let rival;
    github.fail(({ method, path }) => {
      if (method === "POST" && path.endsWith(`${nameOf(pull.repository)}/issues/1/comments`)) {
        rival ??= github.addComment(pull, self, `${MARKER}\nFrom another run`);
      }
    });
    await run(pull);
    expect(ours(pull)).toEqual([rival]);
    expect(rival.body).toContain("1 linked");
  },

  async "a 502, a dropped connection and a rate limit are ridden out"({
    named,
    run,
    fail,
    tracker,
    said,
  }) {
    const { id, pull } = await named();
    const faults = [
      fail("GET", "pulls/1", {}),
      fail("GET", "permission", { status: 0 }),
      fail("GET", "comments", {
        status: 403,
        message: "secondary rate limit",
        headers: { "retry-after": "1" },
      }),
      fail("POST", "comments", {}),
    ];
    expect((await run(pull)).passed).toBe(true);
    expect(faults.map(({ times }) => times)).toEqual([0, 0, 0, 0]);
    expect(await tracker.linkOf(id)).toBe(urlOf(pull));
    expect(said(pull)).toContain("1 linked");
  },

  async "a refused comment does not fail a link"({ named, run, fail, tracker }) {
    const { id, pull } = await named();
    fail("POST", "comments", { status: 403, message: "Forbidden", times: Infinity });
    expect((await run(pull, REQUIRED)).passed).toBe(true);
    expect(await tracker.linkOf(id)).toBe(urlOf(pull));
  },

  async "comment: false links without a comment"({ named, run, tracker, ours }) {
    const { id, pull } = await named();
    await run(pull, { comment: false });
    expect(await tracker.linkOf(id)).toBe(urlOf(pull));
    expect(ours(pull)).toEqual([]);
  },

  async "tracker text is shown only with show-details, and stays text"({
    named,
    run,
    repository,
    said,
  }) {
    const { pull } = await named(
      {},
      { title: HOSTILE, acceptanceCriteria: `First\n\n# ${HOSTILE}` },
    );
    const hidden = await run(pull);
    expect(said(pull) + JSON.stringify(hidden)).not.toContain("@team");
    repository.private = true;
    const { summary } = await run(pull);
    for (const markdown of [said(pull), summary]) {
      expect(markdown.split(HOSTILE)).toHaveLength(3);
      expect(liveHtml(markdown)).not.toMatch(/@team|#1|<img|<a |<h1|::error/);
    }
    await run(pull, { "show-details": false });
    expect(said(pull)).not.toContain("@team");
  },

  async "the title leads, and criteria are a list of whole lines"({ named, run, said }) {
    const acceptanceCriteria = `- Offline works\n\n2. It syncs\n${"word ".repeat(400)}\nLast`;
    const { id, pull } = await named({}, { title: "Keep it", acceptanceCriteria });
    await run(pull, { "show-details": true });
    expect(said(pull)).toContain(`**Linked** \`Keep it\` · \`${id}\``);
    expect(said(pull)).toContain("\n  - `Offline works`\n  - `It syncs`\n  - …and 2 more lines");
  },

  async "a public draft is told that another repository has its change request"({
    named,
    run,
    attach,
    said,
  }) {
    const { id, pull } = await named({ draft: true });
    await attach(id, "https://github.com/acme/unannounced/pull/9");
    await run(pull);
    expect(said(pull)).toContain("linked to another pull request already");
    expect(said(pull)).not.toMatch(/Mark it ready|unannounced/);
  },

  async "a stranger learns no tracker text by naming an ID"({ named, run, command, attach, said }) {
    const policy = { "show-details": true };
    const { id, pull } = await named(
      { author: "stranger", fork: true, branch: "backport/x" },
      { title: "Unannounced" },
    );
    await attach(id, "https://github.com/acme/unannounced/pull/9");
    const runs = [
      await run(pull, policy),
      await command(pull, "maintainer", `/opentester link ${id}`, policy),
    ];
    expect(said(pull)).toContain("linked to another pull request");
    expect(said(pull) + JSON.stringify(runs)).not.toMatch(/unannounced/i);
  },
};
