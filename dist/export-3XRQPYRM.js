import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  allBatches,
  countEncrypted,
  exportStore
} from "./chunk-CN3IVQQ4.js";
import "./chunk-6WUWIBND.js";
import "./chunk-XSJVMT6X.js";
import "./chunk-TKMBB4EZ.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-IAAWMHIL.js";
export {
  allBatches,
  countEncrypted,
  exportStore
};
