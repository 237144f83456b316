import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addWebhook,
  targetOf,
  testWebhook
} from "./chunk-FECP7LVE.js";
import "./chunk-MZMZ5MMH.js";
import "./chunk-U2SC7VFO.js";
import "./chunk-43OTB5A6.js";
import "./chunk-NO2P7TDO.js";
import "./chunk-HNB2W4G2.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-RRCX6GIJ.js";
import "./chunk-XC4ZPBWL.js";
export {
  addWebhook,
  targetOf,
  testWebhook
};
