import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { messageOf } from "../../core/contract/errors.js";

interface Polling {
  /** What must wait while the step fails, for the log. */
  what: string;
  intervalMs: number;
  log: Logger;
}

/** Repeats a step, sooner if it says that it found work. Gives the way to stop. */
export function keepPolling({ what, intervalMs, log }: Polling, step: () => Promise<boolean>) {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function poll() {
    let hasWarned = false;
    while (!signal.aborted) {
      let isBusy = false;
      try {
        isBusy = await step();
        hasWarned = false;
      } catch (error) {
        if (!hasWarned) log.warn({ cause: messageOf(error) }, `${what} must wait`);
        hasWarned = true;
      }
      await sleep(isBusy ? intervalMs / 10 : intervalMs, undefined, { signal }).catch(
        () => undefined,
      );
    }
  }
  const polling = poll();
  return () => {
    stopping.abort();
    return polling;
  };
}
