import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  bind,
  excludeBound,
  parseBindingName,
  unbind
} from "./chunk-F6GWIRQK.js";
import "./chunk-YRIJNGQ4.js";
import "./chunk-6APDCXGA.js";
import "./chunk-26O3RKMG.js";
import "./chunk-KALGHMDY.js";
import "./chunk-FMVDN2YS.js";
import "./chunk-5SQIMTDH.js";
import "./chunk-ZRYF27JO.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-VAXHWORN.js";
export {
  bind,
  excludeBound,
  parseBindingName,
  unbind
};
