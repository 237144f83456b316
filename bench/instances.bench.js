// How many more new pull requests two instances on one PostgreSQL get through than one does.
import { checksOf, prepareApp } from "../test/support/github-app.js";
import { postgresPrograms, startPostgres } from "../test/support/postgres.js";
import { until } from "../test/support/process.js";
import { cleanUp } from "../test/support/scratch.js";
import { startServer } from "../test/support/server.js";
import { median, time } from "./measure.js";
import { changeRequestIds } from "./records.js";

const OWNERS = ["acme", "globex", "initech", "umbrella"];
const PULLS = 400;
/** One more round comes first and is not counted, since a new process runs its code slowly. */
const ROUNDS = 3;

/** Gives a function that times new pull requests from the first delivery to the last passed check. */
async function cluster(instances) {
  const world = await prepareApp({ database: (await startPostgres()).url });
  const { github } = world;
  const repositories = OWNERS.map((owner) => world.addRepository(`${owner}/shop`));
  for (const owner of OWNERS) await world.bind(`${owner}/*`);
  const tracker = await startServer({ database: world.database });
  const ids = await changeRequestIds(tracker, PULLS * (ROUNDS + 1));
  await tracker.stop();
  const servers = await Promise.all(Array.from({ length: instances }, () => world.start()));
  await servers[0].idle();
  github.latencyMs = 100;

  return async function round() {
    const pulls = ids
      .splice(0, PULLS)
      .map((id, at) =>
        github.addPull(repositories[at % OWNERS.length], { body: `OpenTester: ${id}` }),
      );
    github.requests.length = 0;
    const ms = await time(async () => {
      for (const [at, pull] of pulls.entries()) {
        const server = servers[Math.floor(at / OWNERS.length) % instances];
        const status = await server.deliver(world.pullEvent(pull));
        if (status !== 202) throw new Error(`A delivery was answered with ${status}`);
      }
      const isDone = (pull) => checksOf(pull).at(-1)?.conclusion === "success";
      for (const pull of pulls) await until(() => isDone(pull), { timeoutMs: 300_000 });
    });
    if (pulls.some(({ comments }) => comments.length !== 1)) throw new Error("A comment is amiss");
    return { perSecond: PULLS / (ms / 1000), requests: github.requests.length / PULLS };
  };
}

async function measure() {
  if (!postgresPrograms()) {
    console.log("  Skipped: PostgreSQL's server programs are not installed.");
    return [];
  }
  const [onOne, onTwo] = [await cluster(1), await cluster(2)];
  const rounds = [];
  while (rounds.length <= ROUNDS) rounds.push({ one: await onOne(), two: await onTwo() });
  const counted = (figure) => median(rounds.slice(1).map(figure));
  const [one, two] = ["one", "two"].map((name) => counted((round) => round[name].perSecond));
  const requests = counted((round) => round.one.requests);
  const unit = "PRs/s";
  return [
    { name: "One instance, with GitHub answering in 100 ms", value: one, unit },
    { name: "Two instances", value: two, unit },
    { name: "Two over one", value: two / one, unit: "x", atLeast: 1.7 },
    { name: "GitHub requests for each new pull request", value: requests, unit: "" },
  ];
}

export default () => measure().finally(cleanUp);
