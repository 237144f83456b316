import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createFetch
} from "./chunk-NO2P7TDO.js";
import "./chunk-HNB2W4G2.js";
import "./chunk-XC4ZPBWL.js";
export {
  createFetch
};
