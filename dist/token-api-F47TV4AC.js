import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tokenApi
} from "./chunk-VMSNUR4U.js";
import "./chunk-CVNNLPLP.js";
import "./chunk-W2T43Q2V.js";
import "./chunk-XI3PSGCP.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";
export {
  tokenApi
};
