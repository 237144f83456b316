import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/runtime/jobs/queue/queue.ts
var SUSPECT_AFTER = 2;

// src/runtime/jobs/queue/rows.ts
import { setImmediate as nextTurn } from "node:timers/promises";
var CUT_SHORT = "The run was cut short.";
var PRIORITY = { live: 0, background: -1 };
function jobOf({ priority, ...row }) {
  return {
    ...row,
    payload: JSON.parse(row.payload),
    tags: JSON.parse(row.tags),
    isBackground: priority === PRIORITY.background
  };
}
function tally(rows) {
  const counts = { waiting: 0, running: 0, failed: 0 };
  for (const { state, count } of rows) counts[state] += count;
  return counts;
}
function changesOf(result) {
  return {
    failed: result.as === "failed",
    delayMs: "delayMs" in result ? Math.ceil(result.delayMs) : 0,
    attempted: "error" in result ? 1 : 0,
    error: "error" in result ? result.error : null,
    // A job that is deferred, or failed for its crashes, has not shown that it can run to its end.
    keepsCrashes: result.as === "deferred" || result.as === "failed" ? 1 : 0
  };
}
function groupCommit(write) {
  let open;
  let idle = Promise.resolve();
  function begin() {
    const batch = /* @__PURE__ */ new Map();
    const written = idle.then(async () => {
      await nextTurn();
      open = void 0;
      await write([...batch.values()]);
    });
    idle = written.catch(() => void 0);
    return { batch, written };
  }
  return {
    async add({ key, payload, tags = [], isBackground }) {
      const json = JSON.stringify(payload ?? null);
      open ??= begin();
      const earlier = open.batch.get(key);
      const priority = isBackground ? earlier?.priority ?? PRIORITY.background : PRIORITY.live;
      open.batch.set(key, {
        key,
        payload: json,
        priority,
        tags: [.../* @__PURE__ */ new Set([...earlier?.tags ?? [], ...tags])]
      });
      await open.written;
    },
    close: () => idle
  };
}

export {
  SUSPECT_AFTER,
  CUT_SHORT,
  PRIORITY,
  jobOf,
  tally,
  changesOf,
  groupCommit
};
