import MarkdownIt from "markdown-it";
import { nameOf } from "../../support/fake-github.js";
import { lifeShorthands } from "./life.js";

export const MARKER = "<!-- opentester-link -->";
export const REQUIRED = { "require-link": true };
export const FIXED = { "on-merge": "fixed", "on-conflict": "continue" };

export const HOSTILE =
  "@team #1 | <img src=x> ``` `a` [x](https://x.example) ::error::a ##[error]b";

/** The HTML that Markdown becomes, less its code spans: where outside text could do harm. */
export const liveHtml = (markdown) =>
  new MarkdownIt({ html: true }).render(markdown).replace(/<code>.*?<\/code>/gs, "");

/** Adds to a world the shorthands that scenarios use. */
export function withShorthands(world) {
  const { github, tracker, repository, self } = world;
  const ours = (pull) => pull.comments.filter(({ user }) => user.login === self);
  return {
    ...world,
    ours,
    /** The text of our one comment. */
    said(pull) {
      expect(ours(pull)).toHaveLength(1);
      return ours(pull)[0].body;
    },
    addPull: (fields) => github.addPull(repository, fields),
    /** A new change request, and a pull request whose body names it. */
    async named(fields, changeRequest) {
      const id = await tracker.createChangeRequest(changeRequest);
      return { id, pull: github.addPull(repository, { body: `OpenTester: ${id}`, ...fields }) };
    },
    ...lifeShorthands(world),
    attach: (changeRequestId, url) => tracker.call("attach_pull_request", { changeRequestId, url }),
    fail: (method, path, fault) =>
      github.fail(new RegExp(`^${method} /repos/${nameOf(repository)}/.*${path}$`), fault),
    writes: () => github.writes().filter(({ path }) => path.includes(`/${nameOf(repository)}/`)),
  };
}
