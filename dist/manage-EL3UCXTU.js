import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addWebhook,
  targetOf,
  testWebhook
} from "./chunk-5IF2EZMQ.js";
import "./chunk-342VKOPD.js";
import "./chunk-Q3TZ6HNE.js";
import "./chunk-43OTB5A6.js";
import "./chunk-LRINCDJ4.js";
import "./chunk-O6AKBWWN.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-BUWMZICZ.js";
import "./chunk-IAAWMHIL.js";
export {
  addWebhook,
  targetOf,
  testWebhook
};
