import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openStore
} from "./chunk-RA7FQWS4.js";
import "./chunk-Y5UGUM7T.js";
import "./chunk-QSCF4QBX.js";
import "./chunk-XC4ZPBWL.js";
export {
  openStore
};
