// What the GitHub App's sweep of a large repository costs, and whether a live event waits for it.
import { daysAgo } from "../test/apps/github-app/world.js";
import { freshSqlite } from "../test/support/database.js";
import { checksOf, startApp } from "../test/support/github-app.js";
import { pathologicalBodies } from "../test/support/pathological-bodies.js";
import { until } from "../test/support/process.js";
import { cleanUp } from "../test/support/scratch.js";
import { startTracker } from "../test/support/server.js";
import { ratio, time } from "./measure.js";
import { changeRequestIds } from "./records.js";

const PULLS = Number(process.env.SWEEP_PULLS ?? 2000);
const LONG_BODY = 65_000;
const PATIENCE = { timeoutMs: 900_000 };

/** A repository of an owner of its own, whose pull requests have these bodies and got no event. */
async function unswept(world, owner, bodies) {
  const repository = world.addRepository(`${owner}/shop`);
  await world.bind(`${owner}/*`);
  await world.server.idle();
  const pulls = bodies.map((body) => world.github.addPull(repository, { body }));
  const installation = world.app.installationOf(repository.owner);
  const sweep = () => world.server.deliver(world.installationEvent(installation, "created"));
  return { repository, pulls, sweep };
}

/** Gives the sweep's requests for each pull request, and how many it did while a live one waited. */
async function sweepCost(world, owner, bodies) {
  const { github, server } = world;
  const { repository, pulls, sweep } = await unswept(world, owner, bodies);
  const body = `OpenTester: ${await server.createChangeRequest()}`;
  const done = () => repository.checks?.length ?? 0;
  github.requests.length = 0;
  await sweep();
  await until(() => done() >= pulls.length / 10, PATIENCE);
  const [live, before] = [github.addPull(repository, { body }), done()];
  await server.deliver(world.pullEvent(live));
  await until(() => checksOf(live).length, PATIENCE);
  const overtaking = done() - before - 1;
  await server.idle(PATIENCE);
  if (!pulls.every((pull) => checksOf(pull)[0]?.conclusion === "success")) {
    throw new Error("The sweep left a pull request without a passed check");
  }
  return { requests: github.requests.length / (pulls.length + 1), overtaking };
}

/** Gives a function that times a sweep of 100 pull requests that have not changed since the last. */
async function repeatedSweep(world, owner, body) {
  const { pulls, sweep } = await unswept(world, owner, Array(100).fill(body));
  await sweep();
  await world.server.idle(PATIENCE);
  for (const pull of pulls) pull.updatedAt = daysAgo(1);
  const sweeps = () => world.server.output.stdout.split('"Swept"').length;
  return async () => {
    const before = sweeps();
    const ms = await time(() => sweep().then(() => until(() => sweeps() > before, PATIENCE)));
    await world.server.idle();
    return ms;
  };
}

async function measure() {
  const world = await startApp({ database: freshSqlite(), launch: startTracker });
  const named = (await changeRequestIds(world.server, PULLS)).map((id) => `OpenTester: ${id}`);
  const links = await sweepCost(world, "links", named);
  const plain = await sweepCost(world, "plain", Array(PULLS).fill("Tidies up."));
  const long = (name) => `OpenTester: none\n\n${pathologicalBodies[name](LONG_BODY)}`;
  const parsing = await ratio(
    await repeatedSweep(world, "slow", long("open links")),
    await repeatedSweep(world, "quick", long("one long line")),
    7,
  );
  return [
    { name: `Requests for each of ${PULLS} new links`, value: links.requests, unit: "", atMost: 6 },
    // The pages of the listing and the policy add a little to each one's 3.
    {
      name: `Requests for each of ${PULLS} with no ID`,
      value: plain.requests,
      unit: "",
      atMost: 3.1,
    },
    {
      name: "Swept pull requests that ended while a live one waited",
      value: Math.max(links.overtaking, plain.overtaking),
      unit: "",
      atMost: 100,
    },
    {
      name: "Sweeping unchanged bodies, slow to parse over quick",
      value: parsing,
      unit: "x",
      atMost: 2,
    },
  ];
}

export default () => measure().finally(cleanUp);
