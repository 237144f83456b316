import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  appTag,
  openJobs
} from "./chunk-X7PNNYW4.js";
import "./chunk-7PH4RXEB.js";
import "./chunk-I4ZO4P3J.js";
import "./chunk-VEBOLTXJ.js";
import "./chunk-DTZ2GMVJ.js";
import "./chunk-XJTV2JKH.js";
import "./chunk-NYOXJQVO.js";
export {
  appTag,
  openJobs
};
