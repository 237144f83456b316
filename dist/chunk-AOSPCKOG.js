import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/cli/temporary-path.ts
import { rmSync } from "node:fs";
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function removingAfter(path, task) {
  function remove() {
    for (const name of SIGNALS) process.off(name, onSignal);
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {
    }
  }
  function onSignal(signal) {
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

export {
  removingAfter
};
