import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  allBatches,
  countEncrypted,
  exportStore
} from "./chunk-UZP5VSGZ.js";
import "./chunk-6WUWIBND.js";
import "./chunk-XSJVMT6X.js";
import "./chunk-LJVN2CCO.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-XC4ZPBWL.js";
export {
  allBatches,
  countEncrypted,
  exportStore
};
