import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  changeRequestContext,
  fitContext
} from "./chunk-HVXX3PUA.js";
import "./chunk-MW5S4VEN.js";
import "./chunk-E6BNUDL6.js";
import "./chunk-IX3F42CE.js";
import "./chunk-IAAWMHIL.js";
export {
  changeRequestContext,
  fitContext
};
