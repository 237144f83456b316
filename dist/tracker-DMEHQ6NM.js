import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  callerTracker,
  storeTracker
} from "./chunk-LIPJWOXV.js";
import "./chunk-G3DK2YLI.js";
import "./chunk-XTJ42KAZ.js";
import "./chunk-ND7SPJ2B.js";
import "./chunk-CAVPM32O.js";
import "./chunk-WRT4NVFR.js";
import "./chunk-ZCBKW4LW.js";
import "./chunk-MG75QXRY.js";
import "./chunk-VAZSSMGO.js";
import "./chunk-DTZ2GMVJ.js";
import "./chunk-XJTV2JKH.js";
import "./chunk-NYOXJQVO.js";
export {
  callerTracker,
  storeTracker
};
