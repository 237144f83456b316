import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  bind,
  excludeBound,
  parseBindingName,
  unbind
} from "./chunk-MVVZRHCN.js";
import "./chunk-R4EZAIQR.js";
import "./chunk-2F6OHSRX.js";
import "./chunk-TGGGIVHJ.js";
import "./chunk-SU42RVBM.js";
import "./chunk-6LYDWQQU.js";
import "./chunk-LRINCDJ4.js";
import "./chunk-O6AKBWWN.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-IAAWMHIL.js";
export {
  bind,
  excludeBound,
  parseBindingName,
  unbind
};
