import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  decode
} from "./chunk-EE6QCCJD.js";
import "./chunk-S2XXNWXY.js";
import "./chunk-6SCKNNJL.js";
import "./chunk-5PXO2ZTP.js";
import "./chunk-FTUIYBR7.js";
export {
  decode
};
