import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  GITHUB_QUEUE
} from "./chunk-OLVGACOM.js";
import {
  readSettings
} from "./chunk-XC4ZPBWL.js";

// src/jobs/housekeeping.ts
var HOUSEKEEPING_QUEUE = {
  name: "housekeeping",
  job: ({ kind }) => ({ key: kind }),
  subject: ({ kind }) => kind
};

// src/webhooks/queue.ts
var WEBHOOK_QUEUE = {
  name: "webhooks",
  job: ({ deliveryId }) => ({ key: `webhook:${deliveryId}` }),
  subject: ({ webhookId }) => `webhook ${webhookId}`
};

// src/cli/queues.ts
async function openQueues(store, settings) {
  const { openJobs } = await import("./jobs-SSHXVQJJ.js");
  return {
    github: await openJobs(store, GITHUB_QUEUE, settings),
    webhooks: await openJobs(store, WEBHOOK_QUEUE, settings),
    housekeeping: await openJobs(store, HOUSEKEEPING_QUEUE, settings)
  };
}
var eachQueue = (queues) => Object.values(queues);
async function withQueues(store, use, settings = readSettings(["job-lease-seconds"], process.env)) {
  const queues = await openQueues(store, settings);
  try {
    return await use(queues);
  } finally {
    await Promise.all(eachQueue(queues).map((jobs) => jobs.close()));
  }
}

export {
  eachQueue,
  withQueues
};
