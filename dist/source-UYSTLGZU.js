import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openSource,
  peek,
  readBytes
} from "./chunk-MI6NNVLQ.js";
import "./chunk-AKVGJY7D.js";
import "./chunk-IAAWMHIL.js";
export {
  openSource,
  peek,
  readBytes
};
