import { Failure } from "../../core/contract/errors.js";
import type { FailedJobSummary } from "../../core/contract/github-app-admin.js";
import type { AnyTask } from "./definition.js";
import type { Jobs } from "./jobs.js";

export const MOST_LISTED = 10_000;

/** Confines a call to some of the jobs, such as one app's. */
type Filter<Task> = (task: Task) => boolean;

async function listFailed<Task extends AnyTask>({ queue }: Jobs<Task>, only?: Filter<Task>) {
  return (await queue.list("failed", MOST_LISTED)).filter(({ payload }) => only?.(payload) ?? true);
}

export async function failedJobs<Task extends AnyTask>(
  jobs: Jobs<Task>,
  only: Filter<Task>,
): Promise<FailedJobSummary[]> {
  return (await listFailed(jobs, only)).map(({ id, payload, attempts, error, updatedAt }) => ({
    id,
    subject: jobs.subject(payload),
    attempts,
    error: error ?? "",
    failedAt: updatedAt,
  }));
}

export async function retryJob<Task extends AnyTask>(
  queues: Jobs<Task>[],
  id: string,
  only?: Filter<Task>,
): Promise<void> {
  for (const jobs of queues) {
    const isVisible = (await listFailed(jobs, only)).some((job) => job.id === id);
    if (isVisible && (await jobs.queue.revive(id))) return void jobs.events.emit("due");
  }
  throw new Failure("not_found", "No failed job has that ID. Take it from the list of jobs.");
}

/** Gives the IDs of the jobs that it revived. */
export async function retryAllJobs<Task extends AnyTask>(
  queues: Jobs<Task>[],
  only?: Filter<Task>,
): Promise<string[]> {
  const revived: string[] = [];
  for (const jobs of queues) {
    for (const { id } of await listFailed(jobs, only)) {
      if (await jobs.queue.revive(id)) revived.push(id);
    }
    jobs.events.emit("due");
  }
  return revived;
}

/** Deletes the failed jobs that nobody wants any more. */
export async function discardFailedJobs<Task extends AnyTask>(
  jobs: Jobs<Task>,
  isWanted: (task: Task) => Promise<boolean>,
): Promise<void> {
  const unwanted: string[] = [];
  for (const { id, payload } of await listFailed(jobs)) {
    if (!(await isWanted(payload))) unwanted.push(id);
  }
  await jobs.queue.discard(unwanted);
}
