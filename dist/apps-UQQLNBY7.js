import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULT_APP,
  appOptions,
  appOptionsInput,
  createApp,
  findApp,
  listApps,
  updateApp
} from "./chunk-VFE2CVLS.js";
import "./chunk-CSUZVRIV.js";
import "./chunk-N7IXSTIC.js";
import "./chunk-D34D2NDT.js";
import "./chunk-HAS4MHMM.js";
export {
  DEFAULT_APP,
  appOptions,
  appOptionsInput,
  createApp,
  findApp,
  listApps,
  updateApp
};
