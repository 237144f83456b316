import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  callerTracker,
  storeTracker
} from "./chunk-TX77MGN2.js";
import "./chunk-OW6FFLZN.js";
import "./chunk-5FAVCWDH.js";
import "./chunk-ZL5Y4T5T.js";
import "./chunk-WRT4NVFR.js";
import "./chunk-VKITFJMW.js";
import "./chunk-YOCF5DME.js";
import "./chunk-Z5RXE3HZ.js";
import "./chunk-MSZCEVB3.js";
import "./chunk-XLU3BO7C.js";
import "./chunk-XANOZEPK.js";
import "./chunk-MG75QXRY.js";
import "./chunk-VAZSSMGO.js";
import "./chunk-QUT2DSMM.js";
import "./chunk-D34D2NDT.js";
import "./chunk-FTUIYBR7.js";
export {
  callerTracker,
  storeTracker
};
