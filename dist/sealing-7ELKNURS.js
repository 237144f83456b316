import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  sealer
} from "./chunk-WXJD7ZNM.js";
import "./chunk-Q2UP4TO7.js";
import "./chunk-CSUZVRIV.js";
import "./chunk-BAALXSZQ.js";
import "./chunk-NPKKJDUC.js";
import "./chunk-HAS4MHMM.js";
export {
  sealer
};
