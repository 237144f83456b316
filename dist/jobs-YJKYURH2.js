import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  eachQueue,
  queueSettings,
  retryAllJobs,
  retryJob,
  withQueues
} from "./chunk-FEVKNBH2.js";
import "./chunk-F4N5NIJM.js";
import "./chunk-7I6QNHRV.js";
import {
  table
} from "./chunk-MUHHPFC5.js";
import {
  withStore
} from "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import "./chunk-7HHW7I7K.js";
import "./chunk-DRS3IZNL.js";
import "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-T2N4CCQK.js";
import "./chunk-VOIDLRSP.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import {
  addSettings,
  jsonOption
} from "./chunk-QXLJJMYG.js";
import "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-ZOHNUGHJ.js";
import {
  counted
} from "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  InputError
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/jobs.ts
var STATES = ["failed", "running", "waiting"];
var MOST_OF_EACH_STATE = 200;
function addJobs(program) {
  const group = program.command("jobs").description("See and retry the server's jobs");
  addList(group.command("list").description("List the failed, running and waiting jobs"));
  addRetry(group.command("retry [id]").description("Give a failed job a fresh start"));
}
function addList(command) {
  const { env, print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (options) => {
    const { counts, jobs } = await withStore(
      read(),
      (store) => withQueues(store, queueSettings(env), (queues) => listJobs(eachQueue(queues)))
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
  const { env, print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.option("--all", "Retry every failed job").addOption(jsonOption());
  command.action(async (id, options) => {
    if (id === void 0 === !options.all) {
      throw new InputError('Give either an ID from "opentester-link jobs list", or --all.');
    }
    const retried = await withStore(
      read(),
      (store) => withQueues(
        store,
        queueSettings(env),
        (queues) => id === void 0 ? retryAllJobs(eachQueue(queues)) : retryJob(eachQueue(queues), id).then(() => [id])
      )
    );
    print(options, { retried }, [`${counted(retried.length, "job")} will run again.`]);
  });
}
export {
  addJobs
};
