import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openSource,
  peek,
  readBytes
} from "./chunk-S2XXNWXY.js";
import "./chunk-5PXO2ZTP.js";
import "./chunk-FTUIYBR7.js";
export {
  openSource,
  peek,
  readBytes
};
