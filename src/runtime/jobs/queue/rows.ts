import type { JobState, RunResult, StoredJob } from "./queue.js";

/** The error of a job whose lease lapsed. */
export const CUT_SHORT = "The run was cut short.";

/** A job as both databases give it. `payload` and `tags` are JSON. */
export type Row = Omit<StoredJob<string>, "tags" | "isBackground"> & {
  tags: string;
  priority: number;
};

/** A higher number goes first, as in pg-boss. */
export const PRIORITY = { live: 0, background: -1 };

export function jobOf<Payload>({ priority, ...row }: Row): StoredJob<Payload> {
  return {
    ...row,
    payload: JSON.parse(row.payload) as Payload,
    tags: JSON.parse(row.tags) as string[],
    isBackground: priority === PRIORITY.background,
  };
}

export function tally(rows: { state: JobState; count: number }[]): Record<JobState, number> {
  const counts = { waiting: 0, running: 0, failed: 0 };
  for (const { state, count } of rows) counts[state] += count;
  return counts;
}

/** How a run's result changes a job that stays, unless its key was added during the run. */
export function changesOf(result: RunResult) {
  return {
    failed: result.as === "failed",
    delayMs: "delayMs" in result ? Math.ceil(result.delayMs) : 0,
    attempted: "error" in result ? 1 : 0,
    error: "error" in result ? result.error : null,
    // A job that is deferred, or failed for its crashes, has not shown that it can run to its end.
    keepsCrashes: result.as === "deferred" || result.as === "failed" ? 1 : 0,
  };
}
