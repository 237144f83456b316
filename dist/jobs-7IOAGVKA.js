import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  appTag,
  openJobs
} from "./chunk-W3RDXNZ2.js";
import "./chunk-7PH4RXEB.js";
import "./chunk-BHGJP4A4.js";
import "./chunk-VEBOLTXJ.js";
import "./chunk-DTZ2GMVJ.js";
import "./chunk-XJTV2JKH.js";
import "./chunk-NYOXJQVO.js";
export {
  appTag,
  openJobs
};
