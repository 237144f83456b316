import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  changeRequestContext,
  fitContext
} from "./chunk-XRBCBQEQ.js";
import "./chunk-2VPO6ZQD.js";
import "./chunk-UM6MDNWV.js";
import "./chunk-IX3F42CE.js";
import "./chunk-XC4ZPBWL.js";
export {
  changeRequestContext,
  fitContext
};
