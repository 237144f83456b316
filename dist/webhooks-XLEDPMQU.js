import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findWebhook,
  insertWebhook,
  listWebhooks,
  removeWebhook,
  webhooksBehind
} from "./chunk-C4IYR4NL.js";
import "./chunk-WRT4NVFR.js";
import "./chunk-DTZ2GMVJ.js";
import "./chunk-XJTV2JKH.js";
import "./chunk-NYOXJQVO.js";
export {
  findWebhook,
  insertWebhook,
  listWebhooks,
  removeWebhook,
  webhooksBehind
};
