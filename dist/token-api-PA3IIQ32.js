import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tokenApi
} from "./chunk-HFVTX4SD.js";
import "./chunk-5BVLBBXE.js";
import "./chunk-TP3AAG7V.js";
import "./chunk-OEBKBK5J.js";
import "./chunk-HAS4MHMM.js";
export {
  tokenApi
};
