import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  callerTracker,
  storeTracker
} from "./chunk-SURXJJEP.js";
import "./chunk-CUGXQ7AV.js";
import "./chunk-OHLYRQH5.js";
import "./chunk-XSJVMT6X.js";
import "./chunk-43OTB5A6.js";
import "./chunk-SDM7GVBK.js";
import "./chunk-ENVV3NJD.js";
import "./chunk-2XX5CIKZ.js";
import "./chunk-OOGTP34F.js";
import "./chunk-FBG43B2N.js";
import "./chunk-LP5LURJF.js";
import "./chunk-TTSJLKYK.js";
import "./chunk-IX3F42CE.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-VAXHWORN.js";
export {
  callerTracker,
  storeTracker
};
