import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openStore
} from "./chunk-QBBGP33V.js";
import "./chunk-BAALXSZQ.js";
import "./chunk-NPKKJDUC.js";
import "./chunk-HAS4MHMM.js";
export {
  openStore
};
