import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  decode
} from "./chunk-VU7PJTBL.js";
import "./chunk-QYXNEJJV.js";
import "./chunk-352JO77I.js";
import "./chunk-XGLKE5KC.js";
import "./chunk-NYOXJQVO.js";
export {
  decode
};
