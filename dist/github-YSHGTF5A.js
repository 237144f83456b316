import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
} from "./chunk-6A7WFJIL.js";
import "./chunk-AYUXVFZI.js";
import "./chunk-3PVP6SNR.js";
import "./chunk-5BVLBBXE.js";
import "./chunk-6FJJ7QSS.js";
import "./chunk-TP3AAG7V.js";
import "./chunk-OEBKBK5J.js";
import "./chunk-HAS4MHMM.js";
export {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
};
