import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  decode
} from "./chunk-2XKH7PP7.js";
import "./chunk-MI6NNVLQ.js";
import "./chunk-NRISM7PN.js";
import "./chunk-AKVGJY7D.js";
import "./chunk-IAAWMHIL.js";
export {
  decode
};
