import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { messageOf } from "../../../core/contract/errors.js";
import type { Db } from "../database.js";
import { updateIndex } from "./update-index.js";

const PAUSE_MS = 3000;

/**
 * Indexes new reports while `task` runs, so that the first search after an import does not wait. A
 * search brings the index up to date itself, so a failure here loses nothing.
 */
export async function keepIndexed<T>(db: Db, log: Logger, task: () => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const indexing = indexUntil(db, log, stop.signal);
  try {
    return await task();
  } finally {
    stop.abort();
    await indexing;
  }
}

async function indexUntil(db: Db, log: Logger, signal: AbortSignal): Promise<void> {
  let isFailing = false;
  while (await sleep(PAUSE_MS, true, { signal }).catch(() => false)) {
    try {
      await updateIndex(db, signal);
      isFailing = false;
    } catch (error) {
      if (!isFailing)
        log.warn(`Cannot update the search index, and will retry: ${messageOf(error)}`);
      isFailing = true;
    }
  }
}
