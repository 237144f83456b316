import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  eachQueue,
  withQueues
} from "./chunk-44REU3BG.js";
import {
  addSettings,
  jsonOption
} from "./chunk-SCNKQPOG.js";
import "./chunk-JIR5MLFK.js";
import "./chunk-OLVGACOM.js";
import "./chunk-QSCF4QBX.js";
import {
  InputError,
  counted,
  print,
  table,
  withStore
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/jobs.ts
var STATES = ["failed", "running", "waiting"];
var MOST_OF_EACH_STATE = 200;
function addJobs(program) {
  const group = program.command("jobs").description("See and retry the server's jobs");
  addList(group.command("list").description("List the failed, running and waiting jobs"));
  addRetry(group.command("retry [id]").description("Give a failed job a fresh start"));
}
function addList(command) {
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (options) => {
    const { counts, jobs } = await withStore(
      read(),
      (store) => withQueues(store, (queues) => listJobs(eachQueue(queues)))
    );
    const rows = jobs.map((job) => [
      job.id,
      job.state,
      job.subject,
      `${job.attempts}`,
      job.error ?? ""
    ]);
    const lines = table(["ID", "STATE", "SUBJECT", "ATTEMPTS", "LAST ERROR"], rows, "No jobs.");
    const leftOut = counts.failed + counts.running + counts.waiting - jobs.length;
    print(options, { counts, jobs }, leftOut > 0 ? [...lines, `\u2026and ${leftOut} more.`] : lines);
  });
}
async function listJobs(queues) {
  const counts = { waiting: 0, running: 0, failed: 0 };
  const jobs = [];
  for (const one of queues) {
    const own = await one.queue.counts();
    for (const state of STATES) {
      counts[state] += own[state];
      for (const job of await one.queue.list(state, MOST_OF_EACH_STATE)) {
        const { id, payload, attempts, error, updatedAt } = job;
        jobs.push({ id, state, subject: one.subject(payload), attempts, error, updatedAt });
      }
    }
  }
  return { counts, jobs };
}
function addRetry(command) {
  const read = addSettings(command, ["database"]);
  command.option("--all", "Retry every failed job").addOption(jsonOption());
  command.action(async (id, options) => {
    if (id === void 0 === !options.all) {
      throw new InputError('Give either an ID from "opentester-link jobs list", or --all.');
    }
    const { retryAllJobs, retryJob } = await import("./failed-RVMXNRFO.js");
    const retried = await withStore(
      read(),
      (store) => withQueues(
        store,
        (queues) => id === void 0 ? retryAllJobs(eachQueue(queues)) : retryJob(eachQueue(queues), id).then(() => [id])
      )
    );
    print(options, { retried }, [`${counted(retried.length, "job")} will run again.`]);
  });
}
export {
  addJobs
};
