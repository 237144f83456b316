import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
} from "./chunk-IOGM5LQP.js";
import "./chunk-MP7GF7MU.js";
import "./chunk-F6MP4B7N.js";
import "./chunk-HU4C5Z3G.js";
import "./chunk-VEBOLTXJ.js";
import "./chunk-SOKCALPN.js";
import "./chunk-KO3EWTZW.js";
import "./chunk-ULZIAI6Z.js";
import "./chunk-FTUIYBR7.js";
export {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
};
