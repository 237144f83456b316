import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findWebhook,
  insertWebhook,
  listWebhooks,
  removeWebhook,
  webhooksBehind
} from "./chunk-MZMZ5MMH.js";
import "./chunk-43OTB5A6.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-XC4ZPBWL.js";
export {
  findWebhook,
  insertWebhook,
  listWebhooks,
  removeWebhook,
  webhooksBehind
};
