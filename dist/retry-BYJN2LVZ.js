import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULT_RETRY,
  PATIENT_RETRY,
  parseRetryAfter,
  withRetries
} from "./chunk-OEBKBK5J.js";
import "./chunk-HAS4MHMM.js";
export {
  DEFAULT_RETRY,
  PATIENT_RETRY,
  parseRetryAfter,
  withRetries
};
