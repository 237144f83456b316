import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULT_APP,
  appOptions,
  appOptionsInput,
  createApp,
  findApp,
  listApps,
  updateApp
} from "./chunk-MYF7YQP7.js";
import "./chunk-VAZSSMGO.js";
import "./chunk-DTZ2GMVJ.js";
import "./chunk-XJTV2JKH.js";
import "./chunk-NYOXJQVO.js";
export {
  DEFAULT_APP,
  appOptions,
  appOptionsInput,
  createApp,
  findApp,
  listApps,
  updateApp
};
