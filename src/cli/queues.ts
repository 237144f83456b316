import { GITHUB_QUEUE } from "../github-app/tasks.js";
import { HOUSEKEEPING_QUEUE } from "../jobs/housekeeping.js";
import type { Jobs } from "../jobs/jobs.js";
import { readSettings } from "../settings/read.js";
import type { Settings } from "../settings/schema.js";
import type { Store } from "../store/database.js";
import { WEBHOOK_QUEUE } from "../webhooks/queue.js";

type QueueSettings = Pick<Settings, "job-lease-seconds">;
export type Queues = Awaited<ReturnType<typeof openQueues>>;

/** Every queue that the server has. `jobs list`, `jobs retry` and the metrics cover them all. */
async function openQueues(store: Store, settings: QueueSettings) {
  const { openJobs } = await import("../jobs/jobs.js");
  return {
    github: await openJobs(store, GITHUB_QUEUE, settings),
    webhooks: await openJobs(store, WEBHOOK_QUEUE, settings),
    housekeeping: await openJobs(store, HOUSEKEEPING_QUEUE, settings),
  };
}

export const eachQueue = (queues: Queues): Jobs[] => Object.values(queues);

/** Opens the queues for the length of `use`, and then waits for any jobs that are running. */
export async function withQueues<T>(
  store: Store,
  use: (queues: Queues) => Promise<T>,
  settings: QueueSettings = readSettings(["job-lease-seconds"], process.env),
) {
  const queues = await openQueues(store, settings);
  try {
    return await use(queues);
  } finally {
    await Promise.all(eachQueue(queues).map((jobs) => jobs.close()));
  }
}
