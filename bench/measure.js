import { spawnSync } from "node:child_process";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds that a task takes. */
export async function time(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/**
 * The median time of `task` over that of `baseline`. Both return their own milliseconds, and take
 * turns so that a busy moment on the machine slows both.
 */
export async function ratio(task, baseline, rounds = 21) {
  const [tasks, baselines] = [[], []];
  for (let round = 0; round <= rounds; round++) {
    baselines.push(await baseline());
    tasks.push(await task());
  }
  return median(tasks.slice(1)) / median(baselines.slice(1));
}

/** The time that a process takes to start varies a lot, so its median needs many rounds. */
export const START_UP_ROUNDS = 151;

/** The time of `node -e 0`, without NODE_EXTRA_CA_CERTS, which would inflate it. */
export const emptyNode = () => time(() => spawnSync(process.execPath, ["-e", "0"], { env: {} }));

/** Add to a Node child's environment, then give its stderr to `peakMegabytes`. */
export const reportPeak = {
  NODE_OPTIONS: `--import=${new URL("./report-peak.js", import.meta.url).href}`,
};

export const peakMegabytes = (stderr) => Number(/peak-kb=(\d+)/.exec(stderr)[1]) / 1024;
