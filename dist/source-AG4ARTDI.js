import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openSource,
  peek,
  readBytes
} from "./chunk-JQQ74FYC.js";
import "./chunk-4ZVJMB6O.js";
import "./chunk-HAS4MHMM.js";
export {
  openSource,
  peek,
  readBytes
};
