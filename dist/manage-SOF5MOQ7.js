import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addWebhook,
  targetOf,
  testWebhook
} from "./chunk-GIP4WV6T.js";
import "./chunk-HLV5UTZB.js";
import "./chunk-2RN2M7LE.js";
import "./chunk-43OTB5A6.js";
import "./chunk-5SQIMTDH.js";
import "./chunk-ZRYF27JO.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-KATKNBS2.js";
import "./chunk-VAXHWORN.js";
export {
  addWebhook,
  targetOf,
  testWebhook
};
