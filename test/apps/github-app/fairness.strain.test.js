import { urlOf } from "../../support/fake-github.js";
import { until } from "../../support/process.js";
import { remoteTracker, runningWorld } from "./world.js";

let world;
let server;
async function startAfresh() {
  world = await runningWorld(["--workers", "4", "--job-attempts", "1"]);
  server = world.server;
}
beforeAll(startAfresh);

const isLinked = ({ pull, record }) => record.pullRequestUrl === urlOf(pull);
const deliver = (opened) =>
  Promise.all(opened.map(({ pull }) => server.deliver(world.pullEvent(pull))));

async function boundRepository(name, tracker) {
  const repository = world.addRepository(name);
  await world.bind(name, tracker);
  await server.idle();
  return repository;
}

test("a rate limit pauses its installation alone, and costs no attempt", async () => {
  const repository = await boundRepository("limited/shop", world.tracker);
  const [first, second] = [world.named(repository), world.named(repository)];
  const requests = world.watch(repository);
  let limitedAt;
  const early = [];
  world.github.fail(
    ({ method, path }) => {
      if (!path.includes("/limited/")) return false;
      if (Date.now() < limitedAt + 2900) early.push(path);
      return method === "POST" && !limitedAt && (limitedAt = Date.now());
    },
    {
      status: 403,
      message: "secondary rate limit",
      headers: { "retry-after": "3" },
      times: Infinity,
    },
  );
  await deliver([first]);
  await until(() => server.logs().some(({ msg }) => msg.includes("rate limit")));
  const other = world.named(world.newRepository());
  await deliver([second, other]);
  await server.idle();
  expect([first, second, other].map(({ pull }) => pull.comments.length)).toEqual([1, 1, 1]);
  expect([early, (await server.jobCounts()).failed]).toEqual([[], 0]);
  expect(requests().length).toBeGreaterThan(10);
});

test("a revoked token is replaced", async () => {
  const opened = world.named(world.newRepository());
  const { tokens } = world.app.installationOf(opened.pull.repository.owner);
  for (const token of tokens) world.github.tokens.delete(token);
  await until(async () => {
    await server.handle(world.pullEvent(opened.pull));
    return isLinked(opened);
  });
  expect(world.github.tokens.has(tokens.at(-1))).toBe(true);
});

test("a busy installation and a hung tracker leave workers for the others", async () => {
  const hung = await remoteTracker();
  const stuck = await boundRepository("acme/stuck", hung);
  const busy = await boundRepository("busy/shop", world.tracker);
  hung.plot("attach_pull_request", { hang: true });
  await deliver(Array.from({ length: 30 }, () => world.named(stuck, {}, hung.add())));
  const hanging = () => hung.seen.filter((tool) => tool === "attach_pull_request").length;
  await until(() => hanging() === 2);

  const sameInstallation = world.named(world.newRepository());
  await deliver([sameInstallation]);
  await until(() => isLinked(sameInstallation));

  const flood = Array.from({ length: 100 }, () => world.github.addPull(busy));
  world.github.latencyMs = 30;
  await deliver(flood.map((pull) => ({ pull })));
  const late = world.named(world.newRepository());
  await deliver([late]);
  await until(() => isLinked(late));
  expect(busy.checks?.length ?? 0).toBeLessThan(flood.length / 2);

  world.github.latencyMs = 0;
  await until(() => busy.checks?.length === flood.length);
});

test("more hung trackers than workers hold up no other tracker's pull request", async () => {
  // The last test's hung jobs would keep the queue from emptying for half a minute.
  await startAfresh();
  const hung = await remoteTracker();
  const stuck = [];
  while (stuck.length < 5) stuck.push(await boundRepository(`acme/hung-${stuck.length}`, hung));
  const healthy = world.named(world.newRepository());
  hung.plan.stepFor = () => ({ hang: true });
  const doomed = stuck.flatMap((one) => [1, 2, 3].map(() => world.named(one, {}, hung.add())));
  await deliver(doomed);
  await until(() => hung.seen.filter((tool) => tool.includes("_")).length >= 4);
  await deliver([healthy]);
  await until(() => isLinked(healthy));
  // None of the hung calls has timed out yet, or its job would have written a check.
  expect(stuck.flatMap(({ checks = [] }) => checks)).toEqual([]);
});
