import type { QueueDefinition } from "../../../runtime/jobs/definition.js";
import { type Jobs, openJobs } from "../../../runtime/jobs/jobs.js";
import { type Environment, readSettings } from "../../../runtime/settings/read.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import type { Store } from "../../../tracker/store/database.js";
import { PUSH_QUEUE } from "../../../tracker/web/push/queue.js";
import { WEBHOOK_QUEUE } from "../../../tracker/webhooks/queue.js";
import { GITHUB_QUEUE } from "../../github-app/tasks.js";

interface HousekeepingTask {
  kind: "retention" | "killed-import";
}

/** The server's own chores, which belong to no app. */
const HOUSEKEEPING_QUEUE: QueueDefinition<HousekeepingTask> = {
  name: "housekeeping",
  job: ({ kind }) => ({ key: kind }),
  subject: ({ kind }) => kind,
};

type QueueSettings = Pick<Settings, "job-lease-seconds">;
export const queueSettings = (env: Environment) => readSettings(["job-lease-seconds"], env);

export type Queues = Awaited<ReturnType<typeof openQueues>>;

/** Every queue that the server has. `jobs list`, `jobs retry` and the metrics cover them all. */
async function openQueues(store: Store, settings: QueueSettings) {
  return {
    github: await openJobs(store, GITHUB_QUEUE, settings),
    webhooks: await openJobs(store, WEBHOOK_QUEUE, settings),
    push: await openJobs(store, PUSH_QUEUE, settings),
    housekeeping: await openJobs(store, HOUSEKEEPING_QUEUE, settings),
  };
}

export const eachQueue = (queues: Queues): Jobs[] => Object.values(queues);

/** Opens the queues for the length of `use`, and then waits for any jobs that are running. */
export async function withQueues<T>(
  store: Store,
  settings: QueueSettings,
  use: (queues: Queues) => Promise<T>,
) {
  const queues = await openQueues(store, settings);
  try {
    return await use(queues);
  } finally {
    await Promise.all(eachQueue(queues).map((jobs) => jobs.close()));
  }
}
