import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeToFile,
  writeToStdout
} from "./chunk-76TGDU4S.js";
import "./chunk-VJHWR632.js";
import "./chunk-NYOXJQVO.js";
export {
  writeToFile,
  writeToStdout
};
