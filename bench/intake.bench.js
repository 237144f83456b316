import { Agent, request } from "node:http";
import { createRequire } from "node:module";
import { freshSqlite } from "../test/support/database.js";
import { repositoryJson } from "../test/support/fake-github.js";
import { prepareApp, signedDelivery, WEBHOOK_PATH } from "../test/support/github-app.js";
import { projectFile, startNode, until } from "../test/support/process.js";
import { cleanUp } from "../test/support/scratch.js";
import { peakMegabytes, ratio, reportPeak, time } from "./measure.js";

const CONNECTIONS = 32;
const EACH_ROUND = 1000;
/** With the round that warms up, these leave 10,000 jobs. */
const ROUNDS = 9;
const JOBS = EACH_ROUND * (ROUNDS + 1);
const RUN = 2000;

/** Gives the milliseconds in which a server acknowledges the deliveries. */
async function send(url, deliveries) {
  const agent = new Agent({ keepAlive: true });
  const post = ({ body, ...options }) =>
    new Promise((resolve, reject) => {
      const onAnswer = (answer) =>
        answer.statusCode < 300
          ? answer.resume().on("end", resolve)
          : reject(new Error(`${url} answered ${answer.statusCode}`));
      request(url, { ...options, agent }, onAnswer)
        .on("error", reject)
        .end(body);
    });
  const unsent = deliveries.values();
  const sender = async () => {
    for (const delivery of unsent) await post(delivery);
  };
  const ms = await time(() => Promise.all(Array.from({ length: CONNECTIONS }, sender)));
  agent.destroy();
  return ms;
}

/** Gives a function that signs a round of GitHub's own example, each for a new pull request. */
function signRounds(world, repository) {
  const example = createRequire(import.meta.url)("@octokit/webhooks-examples")
    .find(({ name }) => name === "pull_request")
    .examples.find(({ action }) => action === "opened");
  return () =>
    Array.from({ length: EACH_ROUND }, () => {
      const { number } = world.github.addPull(repository);
      const event = world.event("pull_request", repository, {
        ...example,
        installation: { id: world.app.installationOf(repository.owner).id },
        repository: { ...example.repository, ...repositoryJson(repository) },
        pull_request: { ...example.pull_request, number },
      });
      const { body, ...rest } = signedDelivery(world.app.webhookSecret, event);
      return { ...rest, body: Buffer.from(body) };
    });
}

async function measureIntake() {
  const world = await prepareApp({ database: freshSqlite() });
  const repository = world.addRepository("acme/shop");
  await world.bind("acme/*");
  const paused = await world.start({ args: ["--workers", "0"], env: reportPeak });
  const bare = startNode([projectFile("bench/fixtures/bare-probot.js")], { env: world.env });
  const bareUrl = `http://127.0.0.1:${await until(() => parseInt(bare.output.stdout))}`;

  const before = await paused.jobCounts();
  const nextRound = signRounds(world, repository);
  let round;
  const slowdown = await ratio(
    () => send(paused.webhookUrl, round),
    () => send(bareUrl + WEBHOOK_PATH, (round = nextRound())),
    ROUNDS,
  );
  const stored = (await paused.jobCounts()).waiting - before.waiting;
  if (stored !== JOBS) throw new Error(`${stored} jobs were stored, of ${JOBS}`);
  const storing = peakMegabytes((await paused.stop()).stderr);

  const busy = await world.start({ env: reportPeak });
  // The sweep at start-up adds every one of them again, which must not put them off.
  const pauses = [];
  while (pauses.length < RUN) {
    const hasNext = () => repository.checks?.length > pauses.length;
    pauses.push(await time(() => until(hasNext, { timeoutMs: 600_000 })));
  }
  const working = peakMegabytes((await busy.stop()).stderr);

  const memory = { unit: "MB", atMost: 250 };
  const name = "Durable acknowledgements a second, over a no-op Probot's";
  return [
    { name, value: 1 / slowdown, unit: "x", atLeast: 0.334 },
    { name: "Peak memory while storing 10,000 jobs", value: storing, ...memory },
    { name: "Peak memory while running the first 2,000 of them", value: working, ...memory },
    { name: "The longest pause among those", value: Math.max(...pauses), unit: "ms", atMost: 5000 },
  ];
}

export default () => measureIntake().finally(cleanUp);
