import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MOST_LISTED,
  discardFailedJobs,
  failedJobs,
  retryAllJobs,
  retryJob
} from "./chunk-2F6OHSRX.js";
import "./chunk-IAAWMHIL.js";
export {
  MOST_LISTED,
  discardFailedJobs,
  failedJobs,
  retryAllJobs,
  retryJob
};
