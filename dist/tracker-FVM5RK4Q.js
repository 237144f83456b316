import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  callerTracker,
  storeTracker
} from "./chunk-T4DPLT4R.js";
import "./chunk-MP3TOVBO.js";
import "./chunk-O2QUDBK6.js";
import "./chunk-XSJVMT6X.js";
import "./chunk-43OTB5A6.js";
import "./chunk-SDM7GVBK.js";
import "./chunk-ZS2UHZAA.js";
import "./chunk-G4YHOQQE.js";
import "./chunk-OOGTP34F.js";
import "./chunk-XRBCBQEQ.js";
import "./chunk-2VPO6ZQD.js";
import "./chunk-UM6MDNWV.js";
import "./chunk-IX3F42CE.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-XC4ZPBWL.js";
export {
  callerTracker,
  storeTracker
};
