import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tokenApi
} from "./chunk-BOWGBCJL.js";
import "./chunk-MP7GF7MU.js";
import "./chunk-HU4C5Z3G.js";
import "./chunk-KO3EWTZW.js";
import "./chunk-ULZIAI6Z.js";
import "./chunk-FTUIYBR7.js";
export {
  tokenApi
};
