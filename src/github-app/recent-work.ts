import type { OutcomeSummary } from "../contract/github-app-admin.js";
import { MOST_LISTED } from "../jobs/failed.js";
import { listRecentWork } from "../store/recent-work.js";
import type { GitHubJobs } from "./tasks.js";

/** Recent work. A run that ended in an error takes its state from what has become of its job. */
export async function currentWork(jobs: GitHubJobs, appId: string): Promise<OutcomeSummary[]> {
  const work = await listRecentWork(jobs.db, appId);
  const queued = new Set<string>();
  if (work.some(({ unfinished }) => unfinished)) {
    for (const state of ["waiting", "running"] as const) {
      for (const { payload: task } of await jobs.queue.list(state, MOST_LISTED)) {
        if (task.kind === "pull-request")
          queued.add(`${task.repository.repositoryId}#${task.number}`);
      }
    }
  }
  return work.map(({ repositoryId, number, unfinished, ...run }) => {
    if (unfinished && queued.has(`${repositoryId}#${number}`)) return { ...run, state: "retrying" };
    return run.state === "retrying" ? { ...run, state: "stopped" } : run;
  });
}
