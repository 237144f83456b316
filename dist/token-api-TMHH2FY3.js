import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tokenApi
} from "./chunk-ZUWHCB67.js";
import "./chunk-2RN2M7LE.js";
import "./chunk-ZRYF27JO.js";
import "./chunk-KATKNBS2.js";
import "./chunk-VAXHWORN.js";
export {
  tokenApi
};
