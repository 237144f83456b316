import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tryTracker
} from "./chunk-UJCVZ6OQ.js";
import "./chunk-BHFF2HWW.js";
import "./chunk-DWKZMIQK.js";
import "./chunk-6K4CGRIN.js";
import "./chunk-O6ALQ727.js";
import "./chunk-KO3EWTZW.js";
import "./chunk-ULZIAI6Z.js";
import "./chunk-FTUIYBR7.js";
export {
  tryTracker
};
