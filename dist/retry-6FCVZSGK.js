import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULT_RETRY,
  PATIENT_RETRY,
  parseRetryAfter,
  withRetries
} from "./chunk-RRCX6GIJ.js";
import "./chunk-XC4ZPBWL.js";
export {
  DEFAULT_RETRY,
  PATIENT_RETRY,
  parseRetryAfter,
  withRetries
};
