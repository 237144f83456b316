// Of the pull requests that name one change request, the merged and then the oldest must get it.
import { urlOf } from "../../support/fake-github.js";
import { until } from "../../support/process.js";
import { lastCheck, merged, runningWorld } from "./world.js";

const DOWN = { raw: "Down", status: 503, headers: { "retry-after": "3600" } };
const REFUSED = { raw: "No", status: 401 };

let world, servers;
beforeAll(async () => {
  world = await runningWorld();
  servers = [world.server, await world.start()];
  await world.server.idle();
});
afterEach(() => {
  delete world.tracker.plan.stepFor;
  world.dropRepositories();
});

const deliver = (pulls) =>
  Promise.all(pulls.map((pull, at) => servers[at % servers.length].deliver(world.pullEvent(pull))));
const concluded = (pulls) => until(() => pulls.every((pull) => lastCheck(pull)?.conclusion));
const copyOf = ({ pull, record }, repository = pull.repository) =>
  world.named(repository, {}, record).pull;
const holders = (originals) => originals.map(({ record }) => record.pullRequestUrl);
const urls = (originals) => originals.map(({ pull }) => urlOf(pull));

/** Leaves the jobs backing off for an hour, or failed, and then lets the tracker answer again. */
async function deliverDuring(outage, pulls) {
  world.tracker.plan.stepFor = () => outage;
  await deliver(pulls);
  await until(async () => pulls.every(lastCheck) && (await servers[0].jobCounts()).running === 0);
  delete world.tracker.plan.stepFor;
}

test.each([
  ["backs off", DOWN],
  ["has failed", REFUSED],
])("an original whose job %s beats a copy that comes as the tracker returns", async (_, outage) => {
  const [repository, elsewhere] = [world.newRepository(), world.newRepository()];
  const originals = [merged(60), merged(1), {}, {}].map((fields) =>
    world.named(repository, fields),
  );
  await deliverDuring(
    outage,
    originals.map(({ pull }) => pull),
  );
  const copies = originals.map((original, at) => copyOf(original, at % 2 ? elsewhere : repository));
  await deliver(copies);
  await concluded(copies);
  expect(holders(originals)).toEqual(urls(originals));
  expect(copies.map((copy) => lastCheck(copy).conclusion)).toEqual(Array(4).fill("failure"));
});

test("an original is found by its live body or its command, when its event shows no ID", async () => {
  const repository = world.newRepository();
  const [edited, commanded] = [{}, { body: null }].map((fields) => world.named(repository, fields));
  world.github.addComment(commanded.pull, "maintainer", `/opentester link ${commanded.record.id}`);
  const { pullEvent } = world;
  world.pullEvent = (pull) => pullEvent({ ...pull, body: null });
  await deliverDuring(DOWN, [edited.pull, commanded.pull]).finally(
    () => (world.pullEvent = pullEvent),
  );
  const copies = [edited, commanded].map((original) => copyOf(original));
  await deliver(copies);
  await concluded(copies);
  expect(holders([edited, commanded])).toEqual(urls([edited, commanded]));
});

test("a rival that is linked ahead of its turn does not pass its own earlier rival", async () => {
  const repository = world.newRepository();
  const first = world.named(repository);
  const second = world.named(repository);
  second.pull.body += `, ${first.record.id}`;
  await deliverDuring(DOWN, [first.pull, second.pull]);
  const copy = copyOf(second);
  await deliver([copy]);
  await concluded([copy]);
  expect(holders([first, second])).toEqual(urls([first, second]));
});

test("an earlier pull request that may not link holds nobody up", async () => {
  const repository = world.newRepository();
  const draft = world.named(repository, { draft: true });
  const others = [{ author: "stranger" }, { state: "closed" }, { body: `See ${draft.record.id}` }];
  const earlier = others.map((fields) => world.named(repository, fields, draft.record).pull);
  await deliverDuring(DOWN, [draft.pull, ...earlier]);
  const pull = copyOf(draft);
  await deliver([pull]);
  await concluded([pull]);
  expect(draft.record.pullRequestUrl).toBe(urlOf(pull));
});

test("while an earlier rival cannot be read, the copy waits and says so", async () => {
  const original = world.named(world.newRepository());
  await deliverDuring(DOWN, [original.pull]);
  const path = new RegExp(`${original.pull.repository.name}/pulls/1$`);
  const fault = world.github.fail(path, { times: Infinity });
  const copy = copyOf(original);
  await deliver([copy]);
  await until(() => lastCheck(copy));
  expect([lastCheck(copy).status, ...holders([original])]).toEqual(["in_progress", null]);
  fault.times = 0;
  await concluded([copy]);
  expect(holders([original])).toEqual(urls([original]));
});

test("an original that the old policy held back beats a copy under the new one", async () => {
  const original = world.named(world.newRepository({ policy: "dry-run: true" }));
  const { owner, name } = original.pull.repository;
  await world.bind(`${owner.login}/${name}`, world.tracker);
  const isItsRun = ({ job, msg }) => job === `acme/${name}#1` && msg === "1 would be linked.";
  await until(() => servers.some((server) => server.logs().some(isItsRun)));
  original.pull.repository.policy = "";
  const copy = copyOf(original);
  await deliver([copy]);
  await concluded([copy]);
  expect(holders([original])).toEqual(urls([original]));
});

test("an original that was missed beats a copy whose delivery comes before the start-up sweep", async () => {
  const [repository, elsewhere] = [world.newRepository(), world.addRepository("beta/shop")];
  await world.bind("beta/*", world.tracker);
  await Promise.all(servers.map((server) => server.stop()));
  const originals = [repository, elsewhere].map((one) => world.named(one, merged(1)));
  const copies = originals.map((original) => copyOf(original, repository));
  const unrelated = world.github.addPull(repository);
  const fault = world.github.fail(/^GET \/app\/installations$/, { times: Infinity });
  servers = await Promise.all([world.start(), world.start()]);
  await deliver([...copies, unrelated]);
  await concluded([unrelated]);
  fault.times = 0;
  await concluded(copies);
  expect(holders(originals)).toEqual(urls(originals));
});
