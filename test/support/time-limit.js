import { availableParallelism, loadavg } from "node:os";

/** Gives a function that says whether `limitMs` is up. An overloaded machine gets that much longer. */
export function timeLimit(limitMs) {
  // Fake timers leave this clock alone.
  const start = process.uptime();
  return () =>
    (process.uptime() - start) * 1000 >
    limitMs * Math.max(1, loadavg()[0] / availableParallelism());
}
