import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  sealer
} from "./chunk-ZZCOSGA7.js";
import "./chunk-CXB2T7VL.js";
import "./chunk-OOGTP34F.js";
import "./chunk-3JJAY6CF.js";
import "./chunk-MM5GVI3O.js";
import "./chunk-IAAWMHIL.js";
export {
  sealer
};
