import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  appTag,
  openJobs
} from "./chunk-2WLHVFFM.js";
import "./chunk-5JMC4FSH.js";
import "./chunk-FHNLH6KT.js";
import "./chunk-Q3BWQXOW.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-XC4ZPBWL.js";
export {
  appTag,
  openJobs
};
