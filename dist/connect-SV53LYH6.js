import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  connectAsApp,
  unboundRepositories
} from "./chunk-6WSPO5WD.js";
import "./chunk-7MVYKEYU.js";
import "./chunk-S67YRXUZ.js";
import "./chunk-47E5XZPY.js";
import "./chunk-D7WOC5GJ.js";
import "./chunk-2PI3BRMB.js";
import "./chunk-YIIGCD5R.js";
import "./chunk-NYOXJQVO.js";
export {
  connectAsApp,
  unboundRepositories
};
