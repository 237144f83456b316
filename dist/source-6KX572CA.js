import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openSource,
  peek,
  readBytes
} from "./chunk-2J57U5QA.js";
import "./chunk-4HGR4Z6J.js";
import "./chunk-XC4ZPBWL.js";
export {
  openSource,
  peek,
  readBytes
};
