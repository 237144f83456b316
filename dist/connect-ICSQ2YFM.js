import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  connectAsApp,
  unboundRepositories
} from "./chunk-TLRWJYCK.js";
import "./chunk-YVGSSX4V.js";
import "./chunk-NFBPOHCD.js";
import "./chunk-Y7WVYYLL.js";
import "./chunk-DZTZ322Y.js";
import "./chunk-M4OPGZO3.js";
import "./chunk-Y5UGUM7T.js";
import "./chunk-QSCF4QBX.js";
import "./chunk-XC4ZPBWL.js";
export {
  connectAsApp,
  unboundRepositories
};
