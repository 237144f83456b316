import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  decode
} from "./chunk-XHBYWWGJ.js";
import "./chunk-RZKSIEK2.js";
import "./chunk-6BUOIZ5W.js";
import "./chunk-2ISYDGIT.js";
import "./chunk-VAXHWORN.js";
export {
  decode
};
