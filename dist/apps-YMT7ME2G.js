import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULT_APP,
  appOptions,
  appOptionsInput,
  createApp,
  findApp,
  listApps,
  updateApp
} from "./chunk-2MWLQNRU.js";
import "./chunk-VAZSSMGO.js";
import "./chunk-QUT2DSMM.js";
import "./chunk-D34D2NDT.js";
import "./chunk-FTUIYBR7.js";
export {
  DEFAULT_APP,
  appOptions,
  appOptionsInput,
  createApp,
  findApp,
  listApps,
  updateApp
};
