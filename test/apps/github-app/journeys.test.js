import { stringify } from "yaml";
import { journeys } from "../../core/linking/scenarios.js";
import { checksOf, startApp } from "../../support/github-app.js";
import { startTracker } from "../../support/server.js";

let world;
let repositories = 0;

beforeAll(async () => {
  world = await startApp({ launch: startTracker });
  await world.server.idle();
});

function newWorld() {
  const { github, server, app } = world;
  const repository = world.addRepository(`acme/shop-${++repositories}`);
  // A sweep takes every repository of the installation.
  github.repositories.splice(0, Infinity, repository);
  async function verdict(pull, event, policy) {
    repository.policy = policy && stringify(policy);
    await server.handle(event);
    const checks = checksOf(pull);
    expect(checks).toHaveLength(1);
    return { passed: checks[0].conclusion === "success", summary: checks[0].output.summary };
  }
  return {
    github,
    repository,
    tracker: server,
    self: app.login,
    run: (pull, policy) => verdict(pull, world.pullEvent(pull), policy),
    async publish(release, policy) {
      repository.policy = policy && stringify(policy);
      await server.handle(world.event("release", repository, { action: "published", release }));
    },
    push: (branch) =>
      server.handle(world.event("push", repository, repository.git.pushEvent(branch))),
    async sweep(policy) {
      repository.policy = policy && stringify(policy);
      const installation = app.installationOf(repository.owner);
      await server.handle(world.installationEvent(installation, "new_permissions_accepted"));
    },
    command: (pull, login, text, policy) =>
      verdict(pull, world.commentEvent(pull, github.addComment(pull, login, text)), policy),
  };
}

test.each(journeys)("%s", (_name, scenario) => scenario(newWorld()));
