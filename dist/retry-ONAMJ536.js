import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULT_RETRY,
  PATIENT_RETRY,
  parseRetryAfter,
  withRetries
} from "./chunk-KO3EWTZW.js";
import "./chunk-ULZIAI6Z.js";
import "./chunk-FTUIYBR7.js";
export {
  DEFAULT_RETRY,
  PATIENT_RETRY,
  parseRetryAfter,
  withRetries
};
