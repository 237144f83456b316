import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MOST_LISTED,
  discardFailedJobs,
  failedJobs,
  retryAllJobs,
  retryJob
} from "./chunk-Y2O4SDCZ.js";
import "./chunk-XC4ZPBWL.js";
export {
  MOST_LISTED,
  discardFailedJobs,
  failedJobs,
  retryAllJobs,
  retryJob
};
