import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addWebhook,
  targetOf,
  testWebhook
} from "./chunk-5XWC5IL6.js";
import "./chunk-NFCEQUKT.js";
import "./chunk-5BVLBBXE.js";
import "./chunk-JZJDNAIP.js";
import "./chunk-6FJJ7QSS.js";
import "./chunk-TP3AAG7V.js";
import "./chunk-N7IXSTIC.js";
import "./chunk-D34D2NDT.js";
import "./chunk-OEBKBK5J.js";
import "./chunk-HAS4MHMM.js";
export {
  addWebhook,
  targetOf,
  testWebhook
};
