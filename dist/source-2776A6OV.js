import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openSource,
  peek,
  readBytes
} from "./chunk-QYXNEJJV.js";
import "./chunk-XGLKE5KC.js";
import "./chunk-NYOXJQVO.js";
export {
  openSource,
  peek,
  readBytes
};
