import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULT_RETRY,
  PATIENT_RETRY,
  parseRetryAfter,
  withRetries
} from "./chunk-U46IW3MH.js";
import "./chunk-R62YWSD2.js";
import "./chunk-NYOXJQVO.js";
export {
  DEFAULT_RETRY,
  PATIENT_RETRY,
  parseRetryAfter,
  withRetries
};
