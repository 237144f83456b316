import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openJobs
} from "./chunk-F4N5NIJM.js";
import {
  GITHUB_QUEUE
} from "./chunk-T2N4CCQK.js";
import {
  readSettings
} from "./chunk-PIV2G2II.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";

// src/runtime/jobs/failed.ts
var MOST_LISTED = 1e4;
async function listFailed({ queue }, only) {
  return (await queue.list("failed", MOST_LISTED)).filter(({ payload }) => only?.(payload) ?? true);
}
async function failedJobs(jobs, only) {
  return (await listFailed(jobs, only)).map(({ id, payload, attempts, error, updatedAt }) => ({
    id,
    subject: jobs.subject(payload),
    attempts,
    error: error ?? "",
    failedAt: updatedAt
  }));
}
async function retryJob(queues, id, only) {
  for (const jobs of queues) {
    const isVisible = (await listFailed(jobs, only)).some((job) => job.id === id);
    if (isVisible && await jobs.queue.revive(id)) return void jobs.events.emit("due");
  }
  throw new Failure("not_found", "No failed job has that ID. Take it from the list of jobs.");
}
async function retryAllJobs(queues, only) {
  const revived = [];
  for (const jobs of queues) {
    for (const { id } of await listFailed(jobs, only)) {
      if (await jobs.queue.revive(id)) revived.push(id);
    }
    jobs.events.emit("due");
  }
  return revived;
}
async function discardFailedJobs(jobs, isWanted) {
  const unwanted = [];
  for (const { id, payload } of await listFailed(jobs)) {
    if (!await isWanted(payload)) unwanted.push(id);
  }
  await jobs.queue.discard(unwanted);
}

// src/tracker/web/push/queue.ts
var PUSH_QUEUE = {
  name: "push",
  job: ({ subscriptionId }) => ({ key: `push:${subscriptionId}` }),
  subject: ({ feedbackId }) => `notification about report ${feedbackId}`
};

// src/tracker/webhooks/queue.ts
var WEBHOOK_QUEUE = {
  name: "webhooks",
  job: ({ deliveryId }) => ({ key: `webhook:${deliveryId}` }),
  subject: ({ webhookId }) => `webhook ${webhookId}`
};

// src/apps/cli/shared/queues.ts
var HOUSEKEEPING_QUEUE = {
  name: "housekeeping",
  job: ({ kind }) => ({ key: kind }),
  subject: ({ kind }) => kind
};
var queueSettings = (env) => readSettings(["job-lease-seconds"], env);
async function openQueues(store, settings) {
  return {
    github: await openJobs(store, GITHUB_QUEUE, settings),
    webhooks: await openJobs(store, WEBHOOK_QUEUE, settings),
    push: await openJobs(store, PUSH_QUEUE, settings),
    housekeeping: await openJobs(store, HOUSEKEEPING_QUEUE, settings)
  };
}
var eachQueue = (queues) => Object.values(queues);
async function withQueues(store, settings, use) {
  const queues = await openQueues(store, settings);
  try {
    return await use(queues);
  } finally {
    await Promise.all(eachQueue(queues).map((jobs) => jobs.close()));
  }
}

export {
  MOST_LISTED,
  failedJobs,
  retryJob,
  retryAllJobs,
  discardFailedJobs,
  queueSettings,
  eachQueue,
  withQueues
};
