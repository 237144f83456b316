import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure
} from "./chunk-WOOIL2WA.js";

// src/tracker/store/disk-failures.ts
var UNHEALTHY_MS = 6e4;
var count = 0;
var latest = -Infinity;
function countDiskFailure() {
  count++;
  latest = performance.now();
}
var diskFailures = () => count;
function requireWorkingDisk() {
  if (performance.now() - latest > UNHEALTHY_MS) return;
  const message = "The database's disk failed in the last minute. Check that it has free space.";
  throw new Failure("unavailable", message);
}

export {
  countDiskFailure,
  diskFailures,
  requireWorkingDisk
};
