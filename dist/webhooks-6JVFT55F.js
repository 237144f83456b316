import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findWebhook,
  insertWebhook,
  listWebhooks,
  removeWebhook,
  webhooksBehind
} from "./chunk-NFCEQUKT.js";
import "./chunk-JZJDNAIP.js";
import "./chunk-N7IXSTIC.js";
import "./chunk-D34D2NDT.js";
import "./chunk-HAS4MHMM.js";
export {
  findWebhook,
  insertWebhook,
  listWebhooks,
  removeWebhook,
  webhooksBehind
};
