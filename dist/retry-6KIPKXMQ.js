import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  CALL_RETRY,
  backoffMs,
  isTransient
} from "./chunk-AYUXVFZI.js";
import "./chunk-HAS4MHMM.js";
export {
  CALL_RETRY,
  backoffMs,
  isTransient
};
