import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  remoteTracker
} from "./chunk-3OC2RNBN.js";
import "./chunk-6I372BQ5.js";
import "./chunk-AZVJXFIV.js";
import "./chunk-45SADPMK.js";
import "./chunk-BKD3CNGC.js";
import "./chunk-OEBKBK5J.js";
import "./chunk-HAS4MHMM.js";
export {
  remoteTracker
};
