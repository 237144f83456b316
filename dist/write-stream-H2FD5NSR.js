import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeToFile,
  writeToStdout
} from "./chunk-VT6XCIYC.js";
import "./chunk-PW3WOGUP.js";
import "./chunk-HAS4MHMM.js";
export {
  writeToFile,
  writeToStdout
};
