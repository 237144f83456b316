import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  decode
} from "./chunk-A6NW4OF2.js";
import "./chunk-JQQ74FYC.js";
import "./chunk-XI62I3WR.js";
import "./chunk-4ZVJMB6O.js";
import "./chunk-HAS4MHMM.js";
export {
  decode
};
