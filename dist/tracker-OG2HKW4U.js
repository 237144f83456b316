import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  callerTracker,
  storeTracker
} from "./chunk-MGDMIGOJ.js";
import "./chunk-MQGBYRGI.js";
import "./chunk-PI36QXYB.js";
import "./chunk-XSJVMT6X.js";
import "./chunk-43OTB5A6.js";
import "./chunk-SDM7GVBK.js";
import "./chunk-WFMZJJJJ.js";
import "./chunk-MYVYOJOK.js";
import "./chunk-OOGTP34F.js";
import "./chunk-HVXX3PUA.js";
import "./chunk-MW5S4VEN.js";
import "./chunk-E6BNUDL6.js";
import "./chunk-IX3F42CE.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-IAAWMHIL.js";
export {
  callerTracker,
  storeTracker
};
