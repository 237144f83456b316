import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openSource,
  peek,
  readBytes
} from "./chunk-RZKSIEK2.js";
import "./chunk-2ISYDGIT.js";
import "./chunk-VAXHWORN.js";
export {
  openSource,
  peek,
  readBytes
};
