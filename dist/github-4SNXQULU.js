import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
} from "./chunk-4D7NGC5G.js";
import "./chunk-Q3BWQXOW.js";
import "./chunk-DZTZ322Y.js";
import "./chunk-U2SC7VFO.js";
import "./chunk-NO2P7TDO.js";
import "./chunk-HNB2W4G2.js";
import "./chunk-RRCX6GIJ.js";
import "./chunk-XC4ZPBWL.js";
export {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
};
