import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MOST_LISTED,
  discardFailedJobs,
  failedJobs,
  retryAllJobs,
  retryJob
} from "./chunk-XS3S74GA.js";
import "./chunk-HAS4MHMM.js";
export {
  MOST_LISTED,
  discardFailedJobs,
  failedJobs,
  retryAllJobs,
  retryJob
};
