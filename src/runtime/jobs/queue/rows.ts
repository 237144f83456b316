import { setImmediate as nextTurn } from "node:timers/promises";
import type { Job, JobState, JobEnd, StoredJob } from "./queue.js";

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
export function changesOf(result: JobEnd) {
  return {
    failed: result.as === "failed",
    delayMs: "delayMs" in result ? Math.ceil(result.delayMs) : 0,
    attempted: "error" in result ? 1 : 0,
    error: "error" in result ? result.error : null,
    // A job that is deferred, or failed for its crashes, has not shown that it can run to its end.
    keepsCrashes: result.as === "deferred" || result.as === "failed" ? 1 : 0,
  };
}

/** A job on its way to the database, with its payload as JSON. */
export interface NewRow {
  key: string;
  payload: string;
  tags: string[];
  priority: number;
}

/**
 * Gathers the jobs that arrive in one turn of the event loop, or during the previous write, so
 * that they share a flush to disk. Batches are written in order, so the newest payload wins.
 */
export function groupCommit(write: (rows: NewRow[]) => Promise<void>) {
  let open: { batch: Map<string, NewRow>; written: Promise<void> } | undefined;
  let idle = Promise.resolve();

  function begin() {
    const batch = new Map<string, NewRow>();
    const written = idle.then(async () => {
      await nextTurn();
      open = undefined;
      await write([...batch.values()]);
    });
    idle = written.catch(() => undefined);
    return { batch, written };
  }

  return {
    async add({ key, payload, tags = [], isBackground }: Job<unknown>): Promise<void> {
      const json = JSON.stringify(payload ?? null);
      open ??= begin();
      const earlier = open.batch.get(key);
      const priority = isBackground ? (earlier?.priority ?? PRIORITY.background) : PRIORITY.live;
      open.batch.set(key, {
        key,
        payload: json,
        priority,
        tags: [...new Set([...(earlier?.tags ?? []), ...tags])],
      });
      await open.written;
    },
    close: () => idle,
  };
}
