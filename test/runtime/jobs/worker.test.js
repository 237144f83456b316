import { pino } from "pino";
import { Failure } from "../../../src/core/contract/errors.js";
import { Postponed } from "../../../src/runtime/jobs/definition.js";
import { failedJobs } from "../../../src/runtime/jobs/failed.js";
import { openJobs } from "../../../src/runtime/jobs/jobs.js";
import { openStore } from "../../../src/tracker/store/open.js";
import { freshDatabase } from "../../support/database.js";
import { until } from "../../support/process.js";
import { onCleanUp } from "../../support/scratch.js";

const log = pino({ level: "silent" });
const CHORES = { name: "chores", job: ({ kind }) => ({ key: kind }), subject: ({ kind }) => kind };

test("a queue of any kind of job runs, retries and keeps its schedule with no GitHub App", async () => {
  const store = await openStore(await freshDatabase());
  const jobs = await openJobs(store, CHORES, { "job-lease-seconds": 60 });
  onCleanUp(() => jobs.close().then(store.close));
  const errors = {
    flaky: [new Failure("unavailable", "Not now.")],
    early: [new Postponed(0), new Postponed(0), new Postponed(0)],
    hopeless: [new Failure("forbidden", "Never.")],
  };
  const done = [];
  async function run({ kind }) {
    if (errors[kind]?.length) throw errors[kind].pop();
    done.push(kind);
  }
  await jobs.work({ run }, { workers: 2, "job-attempts": 2, log });
  for (const kind of Object.keys(errors)) await jobs.add({ kind });
  await jobs.every({ name: "hourly", intervalMs: 3_600_000, task: { kind: "hourly" } }, log);

  await until(() => done.length === 3);
  expect(done.sort()).toEqual(["early", "flaky", "hourly"]);
  expect(await failedJobs(jobs)).toMatchObject([{ subject: "hopeless", error: "Never." }]);
});
