import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  bind,
  excludeBound,
  parseBindingName,
  unbind
} from "./chunk-UI4NTVKC.js";
import "./chunk-RJKAFIH7.js";
import "./chunk-XS3S74GA.js";
import "./chunk-6IFPQIDN.js";
import "./chunk-3PVP6SNR.js";
import "./chunk-AZVJXFIV.js";
import "./chunk-6FJJ7QSS.js";
import "./chunk-TP3AAG7V.js";
import "./chunk-N7IXSTIC.js";
import "./chunk-D34D2NDT.js";
import "./chunk-HAS4MHMM.js";
export {
  bind,
  excludeBound,
  parseBindingName,
  unbind
};
