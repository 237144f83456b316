import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  bind,
  excludeBound,
  parseBindingName,
  unbind
} from "./chunk-UQQPDCM7.js";
import "./chunk-6CKWNIBE.js";
import "./chunk-Y2O4SDCZ.js";
import "./chunk-Y7WVYYLL.js";
import "./chunk-DZTZ322Y.js";
import "./chunk-MI7IXSRV.js";
import "./chunk-NO2P7TDO.js";
import "./chunk-HNB2W4G2.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-XC4ZPBWL.js";
export {
  bind,
  excludeBound,
  parseBindingName,
  unbind
};
