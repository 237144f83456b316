import { urlOf } from "../../support/fake-github.js";
import { until } from "../../support/process.js";
import { lastCheck, runningWorld } from "./world.js";

test("a job that crashes the server fails alone and says so, and no sweep runs it again", async () => {
  const args = ["--job-lease-seconds", "1", "--job-attempts", "1", "--workers", "16"];
  const world = await runningWorld(args);
  const [repository] = world.github.repositories;
  const [poison, ...others] = [1, 2, 3, 4, 5, 6].map(() => world.named(repository));
  let server, starting;
  const killed = new Set();
  // The others are still waiting for the tracker when the first two crashes come.
  world.tracker.plan.stepFor = ({ arguments: { changeRequestId } }) => {
    if (changeRequestId !== poison.record.id) return killed.size < 2 && { hang: true };
    void starting.then((running) => {
      killed.add(running);
      return running.stop("SIGKILL");
    });
    return { hang: true };
  };
  // The sweep at each start gives every one of them a job.
  await world.server.stop();

  const hasEnded = () => [poison, ...others].every(({ pull }) => lastCheck(pull)?.conclusion);
  while (!hasEnded() && killed.size < 6) {
    server = await (starting = world.start({ args, ownProcess: true }));
    await until(() => hasEnded() || server.child.signalCode);
  }
  expect(killed.size).toBe(3);
  expect(lastCheck(poison.pull).conclusion).toBe("failure");
  expect(lastCheck(poison.pull).output.summary).toContain("The server stopped during each");
  for (const { pull, record } of others) expect(record.pullRequestUrl).toBe(urlOf(pull));

  const installation = world.app.installationOf(repository.owner);
  await server.handle(world.installationEvent(installation, "unsuspend"));
  expect([killed.size, (await server.jobCounts()).failed]).toEqual([3, 1]);

  delete world.tracker.plan.stepFor;
  await server.handle(world.pullEvent(poison.pull, "edited"));
  expect(lastCheck(poison.pull).conclusion).toBe("success");
});
