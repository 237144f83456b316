import type { FailedJobSummary } from "../contract/github-app-admin.js";
import { Failure } from "../contract/errors.js";
import type { AnyTask } from "./definition.js";
import type { Jobs } from "./jobs.js";

const MOST_LISTED = 10_000;

const listFailed = <Task extends AnyTask>({ queue }: Jobs<Task>) =>
  queue.list("failed", MOST_LISTED);

/** One app's failed jobs, or everyone's. */
export async function failedJobs(jobs: Jobs, appId?: string): Promise<FailedJobSummary[]> {
  return (await listFailed(jobs))
    .filter(({ payload }) => appId === undefined || payload.appId === appId)
    .map(({ id, payload, attempts, error, updatedAt }) => ({
      id,
      subject: jobs.subject(payload),
      attempts,
      error: error ?? "",
      failedAt: updatedAt,
    }));
}

export async function retryJob(queues: Jobs[], id: string, appId?: string): Promise<void> {
  for (const jobs of queues) {
    const isVisible = (await failedJobs(jobs, appId)).some((job) => job.id === id);
    if (isVisible && (await jobs.queue.revive(id))) return void jobs.events.emit("due");
  }
  throw new Failure("not_found", "No failed job has that ID. Take it from the list of jobs.");
}

/** Gives the IDs of the jobs that it revived. */
export async function retryAllJobs(queues: Jobs[]): Promise<string[]> {
  const revived: string[] = [];
  for (const jobs of queues) {
    for (const { id } of await listFailed(jobs)) if (await jobs.queue.revive(id)) revived.push(id);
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
