import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  sealer
} from "./chunk-AVFEGKPD.js";
import "./chunk-NFBPOHCD.js";
import "./chunk-OOGTP34F.js";
import "./chunk-Y5UGUM7T.js";
import "./chunk-QSCF4QBX.js";
import "./chunk-XC4ZPBWL.js";
export {
  sealer
};
