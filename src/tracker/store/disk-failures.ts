import { Failure } from "../../core/contract/errors.js";

/** On a full disk a small write can still succeed, so only time ends a failure. */
const UNHEALTHY_MS = 60_000;

// These are the whole process's, as its health and its metrics are.
let count = 0;
let latest = -Infinity;

export function countDiskFailure(): void {
  count++;
  latest = performance.now();
}

export const diskFailures = () => count;

/** For the health check, since reads go on working when the disk is full. */
export function requireWorkingDisk(): void {
  if (performance.now() - latest > UNHEALTHY_MS) return;
  const message = "The database's disk failed in the last minute. Check that it has free space.";
  throw new Failure("unavailable", message);
}
