import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  allBatches,
  countEncrypted,
  exportStore
} from "./chunk-DYXH7MCQ.js";
import "./chunk-OLFVY62E.js";
import "./chunk-QMO2T3HG.js";
import "./chunk-CBLPEWHI.js";
import "./chunk-N7IXSTIC.js";
import "./chunk-D34D2NDT.js";
import "./chunk-HAS4MHMM.js";
export {
  allBatches,
  countEncrypted,
  exportStore
};
