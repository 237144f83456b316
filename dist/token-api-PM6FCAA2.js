import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tokenApi
} from "./chunk-KSP3A7KX.js";
import "./chunk-U2SC7VFO.js";
import "./chunk-HNB2W4G2.js";
import "./chunk-RRCX6GIJ.js";
import "./chunk-XC4ZPBWL.js";
export {
  tokenApi
};
