import { urlOf } from "../../support/fake-github.js";
import { until } from "../../support/process.js";
import { merged, runningWorld } from "./world.js";

test("the only instance takes up its killed jobs at once, but a second one leaves them alone", async () => {
  const args = ["--job-lease-seconds", "3600"];
  const world = await runningWorld(args, undefined, { ownProcess: true });
  const { pull, record } = world.named(world.github.repositories[0], merged(60));
  const attaches = () => world.tracker.seen.filter((tool) => tool === "attach_pull_request").length;
  world.tracker.plot("attach_pull_request", { hang: true });
  await world.server.deliver(world.pullEvent(pull));
  await until(attaches);

  const second = await world.start({ args, ownProcess: true });
  const { jobs } = await world.cli("jobs", "list");
  expect(jobs.find(({ subject }) => subject.endsWith("#1")).error ?? "").not.toContain("cut short");
  await Promise.all([world.server, second].map((server) => server.stop("SIGKILL")));

  world.tracker.plot();
  await (await world.start({ args })).idle();
  expect(record.pullRequestUrl).toBe(urlOf(pull));
});
