import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  changeRequestContext,
  fitContext
} from "./chunk-FBG43B2N.js";
import "./chunk-LP5LURJF.js";
import "./chunk-TTSJLKYK.js";
import "./chunk-IX3F42CE.js";
import "./chunk-VAXHWORN.js";
export {
  changeRequestContext,
  fitContext
};
