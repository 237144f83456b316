import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure
} from "./chunk-XC4ZPBWL.js";

// src/jobs/failed.ts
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

export {
  MOST_LISTED,
  failedJobs,
  retryJob,
  retryAllJobs,
  discardFailedJobs
};
