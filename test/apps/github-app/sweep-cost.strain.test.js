import { urlOf } from "../../support/fake-github.js";
import { until } from "../../support/process.js";
import { lastCheck, runningWorld } from "./world.js";

let world, server;
beforeAll(async () => {
  world = await runningWorld();
  server = world.server;
});
afterEach(() => (world.github.latencyMs = 0));

const times = (count, make) => Array.from({ length: count }, make);
const sweep = ({ owner }) =>
  server.deliver(world.installationEvent(world.app.installationOf(owner), "created"));

async function requestsToSweep(repository) {
  const requests = world.watch(repository);
  await sweep(repository);
  await server.idle();
  const isForAll = ({ path }) =>
    /(shop-\d+|pulls|issues\/comments|queue|\.yml|heads\/?|tags\/?|releases)$/.test(path);
  const policies = requests().filter(({ path }) => path.endsWith(".yml")).length;
  const each = requests().filter((request) => !isForAll(request)).length / repository.pulls.length;
  // Out of later sweeps' way.
  const pulls = repository.pulls.splice(0);
  return { each, policies, pulls };
}

test("a new link takes at most 6 requests, and the policy is shared", async () => {
  const repository = world.newRepository();
  const named = times(24, () => world.named(repository));
  const { each, policies } = await requestsToSweep(repository);
  expect(named.filter(({ pull, record }) => record.pullRequestUrl !== urlOf(pull))).toEqual([]);
  expect(each).toBeLessThanOrEqual(6);
  expect(policies).toBeLessThan(12);
});

test("a pull request with no ID takes 3", async () => {
  const repository = world.newRepository();
  times(5, () => world.github.addPull(repository, { body: "Tidies up." }));
  const { each, pulls } = await requestsToSweep(repository);
  expect([each, pulls.every(lastCheck)]).toEqual([3, true]);
});

test("the listing gives the verdict that an event would give", async () => {
  const repository = world.newRepository({ policy: "require-link: true" });
  for (const body of [null, "None of it", "OpenTester: none"])
    world.github.addPull(repository, { body });
  const { pull, record } = world.named(repository, { body: null });
  world.github.addComment(pull, "maintainer", `/opentester link ${record.id}`);
  const { pulls } = await requestsToSweep(repository);
  expect(pulls.map((one) => lastCheck(one).conclusion)).toEqual([
    "failure",
    "failure",
    "success",
    "success",
  ]);
});

test("a live event goes first, and nothing is linked from an old listing or policy", async () => {
  const repository = world.newRepository();
  const named = times(60, () => world.named(repository));
  const linked = () => named.filter(({ record }) => record.pullRequestUrl).length;
  const plain = world.named(repository, { body: null });
  world.github.latencyMs = 150;
  await sweep(repository);
  await until(linked);

  const live = world.named(repository);
  plain.pull.body = `OpenTester: ${plain.record.id}`;
  await Promise.all([live, plain].map(({ pull }) => server.deliver(world.pullEvent(pull))));
  await until(() => live.record.pullRequestUrl && plain.record.pullRequestUrl);
  expect(linked()).toBeLessThan(30);

  const corrected = named.findLast(
    ({ pull }) =>
      !world.github.requests.some(({ path }) =>
        path.endsWith(`${repository.name}/pulls/${pull.number}`),
      ),
  );
  corrected.pull.body = "The ID was wrong.";
  repository.policy = "dry-run: true";
  await server.idle();
  expect(corrected.record.pullRequestUrl).toBe(null);
  expect(linked()).toBeLessThan(58);
  expect(lastCheck(plain.pull).output.title).toBe("1 linked.");
  repository.pulls.length = 0;
});

test("a sweep leaves the last of the rate limit to live events", async () => {
  const repository = world.newRepository();
  const swept = times(40, () => world.github.addPull(repository));
  const headers = {
    "x-ratelimit-limit": 5000,
    "x-ratelimit-remaining": 900,
    "x-ratelimit-reset": Math.ceil(Date.now() / 1000) + 3600,
  };
  world.github.route("GET", ":repo/git/matching-refs/heads/gh-readonly-queue", () => ({
    json: [],
    headers,
  }));
  await sweep(repository);
  await until(async () => (await server.jobCounts()).waiting >= swept.length - 10);
  const live = world.named(repository);
  await server.deliver(world.pullEvent(live.pull));
  await until(() => lastCheck(live.pull));
  expect(swept.filter(lastCheck)).toEqual([]);
});
