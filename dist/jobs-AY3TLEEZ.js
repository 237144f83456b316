import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  appTag,
  openJobs
} from "./chunk-BAZUGBRU.js";
import "./chunk-I4ZO4P3J.js";
import "./chunk-7PH4RXEB.js";
import "./chunk-VEBOLTXJ.js";
import "./chunk-QUT2DSMM.js";
import "./chunk-D34D2NDT.js";
import "./chunk-FTUIYBR7.js";
export {
  appTag,
  openJobs
};
