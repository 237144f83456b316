import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  CALL_RETRY,
  backoffMs,
  isTransient
} from "./chunk-VEBOLTXJ.js";
import "./chunk-FTUIYBR7.js";
export {
  CALL_RETRY,
  backoffMs,
  isTransient
};
