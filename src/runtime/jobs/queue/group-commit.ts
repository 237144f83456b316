import { setImmediate as nextTurn } from "node:timers/promises";
import type { Job } from "./queue.js";
import { PRIORITY } from "./rows.js";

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
