import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  CALL_RETRY,
  backoffMs,
  isTransient
} from "./chunk-Q3BWQXOW.js";
import "./chunk-XC4ZPBWL.js";
export {
  CALL_RETRY,
  backoffMs,
  isTransient
};
