import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  allBatches,
  countEncrypted,
  exportStore
} from "./chunk-XEH6KY2U.js";
import "./chunk-QGSLIGR2.js";
import "./chunk-ZL5Y4T5T.js";
import "./chunk-JXGY36X2.js";
import "./chunk-QUT2DSMM.js";
import "./chunk-D34D2NDT.js";
import "./chunk-FTUIYBR7.js";
export {
  allBatches,
  countEncrypted,
  exportStore
};
