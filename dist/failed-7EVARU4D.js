import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MOST_LISTED,
  discardFailedJobs,
  failedJobs,
  retryAllJobs,
  retryJob
} from "./chunk-URIDEYRI.js";
import "./chunk-FTUIYBR7.js";
export {
  MOST_LISTED,
  discardFailedJobs,
  failedJobs,
  retryAllJobs,
  retryJob
};
