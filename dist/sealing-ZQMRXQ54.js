import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  sealer
} from "./chunk-BHCWOOLU.js";
import "./chunk-S67YRXUZ.js";
import "./chunk-VAZSSMGO.js";
import "./chunk-YIIGCD5R.js";
import "./chunk-NYOXJQVO.js";
export {
  sealer
};
