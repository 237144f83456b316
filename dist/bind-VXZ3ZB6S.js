import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  bind,
  excludeBound,
  parseBindingName,
  unbind
} from "./chunk-CI3BID2G.js";
import "./chunk-O4D4VMQB.js";
import "./chunk-URIDEYRI.js";
import "./chunk-DWKZMIQK.js";
import "./chunk-F6MP4B7N.js";
import "./chunk-HU4C5Z3G.js";
import "./chunk-SOKCALPN.js";
import "./chunk-QUT2DSMM.js";
import "./chunk-D34D2NDT.js";
import "./chunk-MGAGBIOV.js";
import "./chunk-FTUIYBR7.js";
export {
  bind,
  excludeBound,
  parseBindingName,
  unbind
};
