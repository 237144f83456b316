import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MOST_LISTED,
  discardFailedJobs,
  failedJobs,
  retryAllJobs,
  retryJob
} from "./chunk-WY4767QI.js";
import "./chunk-NYOXJQVO.js";
export {
  MOST_LISTED,
  discardFailedJobs,
  failedJobs,
  retryAllJobs,
  retryJob
};
