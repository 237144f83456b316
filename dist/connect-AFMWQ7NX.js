import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  connectAsApp,
  unboundRepositories
} from "./chunk-MFRXHYY4.js";
import "./chunk-ODBTI2LG.js";
import "./chunk-CXB2T7VL.js";
import "./chunk-TGGGIVHJ.js";
import "./chunk-SU42RVBM.js";
import "./chunk-Y7I6ZL6O.js";
import "./chunk-3JJAY6CF.js";
import "./chunk-MM5GVI3O.js";
import "./chunk-IAAWMHIL.js";
export {
  connectAsApp,
  unboundRepositories
};
