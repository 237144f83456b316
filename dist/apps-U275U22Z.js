import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULT_APP,
  appOptions,
  appOptionsInput,
  createApp,
  findApp,
  listApps,
  updateApp
} from "./chunk-VIFT2U2A.js";
import "./chunk-OOGTP34F.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-XC4ZPBWL.js";
export {
  DEFAULT_APP,
  appOptions,
  appOptionsInput,
  createApp,
  findApp,
  listApps,
  updateApp
};
