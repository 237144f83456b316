import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addWebhook,
  targetOf,
  testWebhook
} from "./chunk-TOC77NRP.js";
import "./chunk-C4IYR4NL.js";
import "./chunk-PWVP6JVF.js";
import "./chunk-WRT4NVFR.js";
import "./chunk-KPEEAD7E.js";
import "./chunk-RRPLSCJU.js";
import "./chunk-DTZ2GMVJ.js";
import "./chunk-XJTV2JKH.js";
import "./chunk-U46IW3MH.js";
import "./chunk-R62YWSD2.js";
import "./chunk-NYOXJQVO.js";
export {
  addWebhook,
  targetOf,
  testWebhook
};
