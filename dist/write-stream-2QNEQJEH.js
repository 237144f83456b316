import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeToFile,
  writeToStdout
} from "./chunk-M5VNF3V4.js";
import "./chunk-AOSPCKOG.js";
import "./chunk-IAAWMHIL.js";
export {
  writeToFile,
  writeToStdout
};
