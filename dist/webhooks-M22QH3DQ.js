import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findWebhook,
  insertWebhook,
  listWebhooks,
  removeWebhook,
  webhooksBehind
} from "./chunk-UZSDRS4R.js";
import "./chunk-WRT4NVFR.js";
import "./chunk-QUT2DSMM.js";
import "./chunk-D34D2NDT.js";
import "./chunk-FTUIYBR7.js";
export {
  findWebhook,
  insertWebhook,
  listWebhooks,
  removeWebhook,
  webhooksBehind
};
