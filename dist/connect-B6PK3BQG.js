import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  connectAsApp,
  unboundRepositories
} from "./chunk-5IFVZCIS.js";
import "./chunk-LZWQJP7R.js";
import "./chunk-Q2UP4TO7.js";
import "./chunk-6IFPQIDN.js";
import "./chunk-3PVP6SNR.js";
import "./chunk-3ZDFV564.js";
import "./chunk-BAALXSZQ.js";
import "./chunk-NPKKJDUC.js";
import "./chunk-HAS4MHMM.js";
export {
  connectAsApp,
  unboundRepositories
};
