import { InputError } from "../../../core/contract/errors.js";
import { counted } from "../../../core/text/escape.js";
import { retryAllJobs, retryJob } from "../../../runtime/jobs/failed.js";
import type { Jobs } from "../../../runtime/jobs/jobs.js";
import { withStore } from "../shared/connect.js";
import { addSettings, type JsonOption, jsonOption } from "../shared/flags.js";
import { table } from "../shared/output.js";
import { eachQueue, queueSettings, withQueues } from "../shared/queues.js";
import type { Command } from "../shared/terminal.js";

const STATES = ["failed", "running", "waiting"] as const;
const MOST_OF_EACH_STATE = 200;

export function addJobs(program: Command): void {
  const group = program.command("jobs").description("See and retry the server's jobs");
  addList(group.command("list").description("List the failed, running and waiting jobs"));
  addRetry(group.command("retry [id]").description("Give a failed job a fresh start"));
}

function addList(command: Command): void {
  const { env, print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (options: JsonOption) => {
    const { counts, jobs } = await withStore(read(), (store) =>
      withQueues(store, queueSettings(env), (queues) => listJobs(eachQueue(queues))),
    );
    const rows = jobs.map((job) => [
      job.id,
      job.state,
      job.subject,
      `${job.attempts}`,
      job.error ?? "",
    ]);
    const lines = table(["ID", "STATE", "SUBJECT", "ATTEMPTS", "LAST ERROR"], rows, "No jobs.");
    const leftOut = counts.failed + counts.running + counts.waiting - jobs.length;
    print(options, { counts, jobs }, leftOut > 0 ? [...lines, `…and ${leftOut} more.`] : lines);
  });
}

async function listJobs(queues: Jobs[]) {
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

function addRetry(command: Command): void {
  const { env, print } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.option("--all", "Retry every failed job").addOption(jsonOption());
  command.action(async (id: string | undefined, options: JsonOption & { all?: boolean }) => {
    if ((id === undefined) === !options.all) {
      throw new InputError('Give either an ID from "opentester-link jobs list", or --all.');
    }
    const retried = await withStore(read(), (store) =>
      withQueues(store, queueSettings(env), (queues) =>
        id === undefined
          ? retryAllJobs(eachQueue(queues))
          : retryJob(eachQueue(queues), id).then(() => [id]),
      ),
    );
    print(options, { retried }, [`${counted(retried.length, "job")} will run again.`]);
  });
}
