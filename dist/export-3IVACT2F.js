import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  allBatches,
  countEncrypted,
  exportStore
} from "./chunk-CCTQZGNZ.js";
import "./chunk-QGSLIGR2.js";
import "./chunk-CAVPM32O.js";
import "./chunk-LNBA6AMW.js";
import "./chunk-DTZ2GMVJ.js";
import "./chunk-XJTV2JKH.js";
import "./chunk-NYOXJQVO.js";
export {
  allBatches,
  countEncrypted,
  exportStore
};
