// How long a pull request waits after the server is killed, and beside trackers that hang.
import { lastCheck, merged, remoteTracker, runningWorld } from "../test/apps/github-app/world.js";
import { freshSqlite } from "../test/support/database.js";
import { until } from "../test/support/process.js";
import { cleanUp } from "../test/support/scratch.js";
import { time } from "./measure.js";

const ROUNDS = 5;
const HUNG = 20;

const hasPassed = (pull) => until(() => lastCheck(pull)?.conclusion === "success");

/** From starting the server again to the passed check of the job that it was killed in. */
async function resume() {
  const world = await runningWorld([], freshSqlite());
  const { tracker, github } = world;
  const attaches = () => tracker.seen.filter((tool) => tool === "attach_pull_request").length;
  const times = [];
  for (let { server } = world; times.length < ROUNDS;) {
    // No sweep takes one that was merged this long ago.
    const [{ pull }, before] = [world.named(github.repositories[0], merged(60)), attaches()];
    tracker.plot("attach_pull_request", { hang: true });
    await server.deliver(world.pullEvent(pull));
    await until(() => attaches() > before);
    await server.stop("SIGKILL");
    tracker.plot();
    times.push(
      await time(async () => ([server] = await Promise.all([world.start(), hasPassed(pull)]))),
    );
  }
  return Math.max(...times);
}

/** From a healthy pull request's delivery to its passed check, before and while others hang. */
async function besideHung() {
  const world = await runningWorld([], freshSqlite());
  const { server, github } = world;
  const hung = await remoteTracker();
  const stuck = Array.from({ length: HUNG }, (_, at) => world.addRepository(`acme/hung-${at}`));
  for (const { name } of stuck) await world.bind(`acme/${name}`, hung);
  await server.idle();
  async function slowest() {
    const times = [];
    while (times.length < ROUNDS) {
      const { pull } = world.named(github.repositories[0]);
      times.push(
        await time(() => server.deliver(world.pullEvent(pull)).then(() => hasPassed(pull))),
      );
    }
    return Math.max(...times);
  }
  const alone = await slowest();
  hung.plan.stepFor = () => ({ hang: true });
  const doomed = stuck.flatMap((one) => [1, 2, 3, 4].map(() => world.named(one, {}, hung.add())));
  await Promise.all(doomed.map(({ pull }) => server.deliver(world.pullEvent(pull))));
  return { alone, beside: await slowest() };
}

export default async function measure() {
  const resumed = await resume().finally(cleanUp);
  const { alone, beside } = await besideHung().finally(cleanUp);
  return [
    {
      name: "A killed job is done, after the next start",
      value: resumed,
      unit: "ms",
      atMost: 5000,
    },
    { name: "A healthy pull request, alone", value: alone, unit: "ms" },
    { name: `The same beside ${HUNG} hung bindings`, value: beside, unit: "ms", atMost: 2000 },
  ];
}
