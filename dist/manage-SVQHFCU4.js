import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addWebhook,
  targetOf,
  testWebhook
} from "./chunk-HHCJIXMB.js";
import "./chunk-UZSDRS4R.js";
import "./chunk-WRT4NVFR.js";
import "./chunk-MP7GF7MU.js";
import "./chunk-F6MP4B7N.js";
import "./chunk-HU4C5Z3G.js";
import "./chunk-QUT2DSMM.js";
import "./chunk-D34D2NDT.js";
import "./chunk-KO3EWTZW.js";
import "./chunk-ULZIAI6Z.js";
import "./chunk-FTUIYBR7.js";
export {
  addWebhook,
  targetOf,
  testWebhook
};
