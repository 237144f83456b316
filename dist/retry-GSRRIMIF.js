import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULT_RETRY,
  PATIENT_RETRY,
  parseRetryAfter,
  withRetries
} from "./chunk-BUWMZICZ.js";
import "./chunk-IAAWMHIL.js";
export {
  DEFAULT_RETRY,
  PATIENT_RETRY,
  parseRetryAfter,
  withRetries
};
