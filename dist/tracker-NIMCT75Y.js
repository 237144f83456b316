import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  callerTracker,
  storeTracker
} from "./chunk-ULBKJTOD.js";
import "./chunk-KM3AV7M6.js";
import "./chunk-YU2JQLHZ.js";
import "./chunk-QMO2T3HG.js";
import "./chunk-JZJDNAIP.js";
import "./chunk-KR43WOF3.js";
import "./chunk-FEHMV75Y.js";
import "./chunk-PDWQZLM2.js";
import "./chunk-CSUZVRIV.js";
import "./chunk-7LT65ZUG.js";
import "./chunk-B4VPDL77.js";
import "./chunk-3WY32HSI.js";
import "./chunk-XCSDUKTH.js";
import "./chunk-N7IXSTIC.js";
import "./chunk-D34D2NDT.js";
import "./chunk-HAS4MHMM.js";
export {
  callerTracker,
  storeTracker
};
