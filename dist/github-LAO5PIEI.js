import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NotInstalled,
  PlainOctokit,
  createProbot,
  createRateLimits,
  gitHubAppClient
} from "./chunk-2YRG566Y.js";
import "./chunk-DRS3IZNL.js";
import "./chunk-EGKMY5XG.js";
import "./chunk-I3HBJN7S.js";
import "./chunk-CVNNLPLP.js";
import "./chunk-W2T43Q2V.js";
import "./chunk-XI3PSGCP.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";
export {
  NotInstalled,
  PlainOctokit,
  createProbot,
  createRateLimits,
  gitHubAppClient
};
