import { urlOf } from "../../support/fake-github.js";
import { startPostgres } from "../../support/postgres.js";
import { until } from "../../support/process.js";
import { lastCheck, runningWorld } from "./world.js";

test("the App refuses deliveries while PostgreSQL is away, and then finishes its jobs", async () => {
  const postgres = await startPostgres();
  const world = await runningWorld(["--job-lease-seconds", "2"], postgres.url);
  const { server, tracker, named, pullEvent } = world;
  const repository = world.newRepository();
  const [running, refused] = [named(repository), named(repository)];
  tracker.plan.delayMs = 1000;
  expect(await server.deliver(pullEvent(running.pull))).toBe(202);
  await until(() => tracker.seen.includes("attach_pull_request"));

  await postgres.stop();
  expect(await server.deliver(pullEvent(refused.pull))).toBe(503);
  await until(() => lastCheck(running.pull));
  tracker.plan.delayMs = 0;
  await postgres.start();

  await until(async () => (await server.deliver(pullEvent(refused.pull))) === 202);
  await server.idle();
  for (const { pull, record } of [running, refused]) {
    expect([record.pullRequestUrl, pull.comments.length]).toEqual([urlOf(pull), 1]);
  }
  expect(await server.stop()).toMatchObject({ code: 0 });
  expect(server.output.stdout).not.toContain(new URL(postgres.url).password);
});
