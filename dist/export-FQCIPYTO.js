import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  allBatches,
  countEncrypted,
  exportStore
} from "./chunk-ZQQYUS4B.js";
import "./chunk-6WUWIBND.js";
import "./chunk-XSJVMT6X.js";
import "./chunk-BLLWHCGD.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-VAXHWORN.js";
export {
  allBatches,
  countEncrypted,
  exportStore
};
