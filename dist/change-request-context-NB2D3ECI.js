import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  changeRequestContext,
  fitContext
} from "./chunk-7LT65ZUG.js";
import "./chunk-B4VPDL77.js";
import "./chunk-3WY32HSI.js";
import "./chunk-XCSDUKTH.js";
import "./chunk-HAS4MHMM.js";
export {
  changeRequestContext,
  fitContext
};
