import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  appTag,
  openJobs
} from "./chunk-SKV3EPNF.js";
import "./chunk-A2MJYZ53.js";
import "./chunk-SNUIMZTK.js";
import "./chunk-AYUXVFZI.js";
import "./chunk-N7IXSTIC.js";
import "./chunk-D34D2NDT.js";
import "./chunk-HAS4MHMM.js";
export {
  appTag,
  openJobs
};
