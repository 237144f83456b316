import { rmSync } from "node:fs";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Removes a file or folder when the task ends, also if Ctrl-C or `kill` ends the process. */
export async function removingAfter<T>(path: string, task: () => Promise<T>): Promise<T> {
  function remove() {
    for (const name of SIGNALS) process.off(name, onSignal);
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {
      // The task's own error says more.
    }
  }
  function onSignal(signal: NodeJS.Signals) {
    remove();
    process.kill(process.pid, signal);
  }
  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    return await task();
  } finally {
    remove();
  }
}
