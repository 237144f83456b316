import { createRequire } from "node:module";
import { urlOf } from "../../support/fake-github.js";
import { actionWorlds } from "./world.js";

const newWorld = actionWorlds();
const { examples } = createRequire(import.meta.url)("@octokit/webhooks-examples").find(
  ({ name }) => name === "pull_request",
);

// GitHub's own shapes, both as the event and as the live pull request.
test.each(examples.map((example, index) => [index, example.action, example]))(
  "example %i (%s)",
  async (_index, _action, example) => {
    const { github, tracker, act } = await newWorld();
    const id = await tracker.createChangeRequest();
    const live = {
      ...example.pull_request,
      body: `${example.pull_request.body ?? ""}\r\n\r\nOpenTester: ${id}`,
    };
    const repository = github.addRepository(live.base.repo.full_name, {
      permissions: { [live.user.login]: "admin" },
    });
    if (example.repository.full_name !== live.base.repo.full_name) {
      repository.formerNames.push(example.repository.full_name.toLowerCase());
    }
    const pull = github.addPull(repository, { number: live.number });
    github.route("GET", ":repo/pulls/:number", () => ({ json: live }));

    const { code, results } = await act("pull_request", { ...example, pull_request: live });
    const reason =
      live.state === "closed" && !live.merged_at ? "closed" : live.draft ? "draft" : undefined;
    expect(code).toBe(0);
    // Every example is the same pull request, so the earlier examples' links follow.
    expect(results.slice(0, 1)).toEqual([
      {
        id,
        outcome: reason ? "held" : "linked",
        reason,
        pullRequestUrl: reason ? null : urlOf(pull),
      },
    ]);
    expect(pull.comments).toHaveLength(1);
  },
);
