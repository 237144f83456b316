import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeToFile,
  writeToStdout
} from "./chunk-34ZCN2QB.js";
import "./chunk-VJHWR632.js";
import "./chunk-FTUIYBR7.js";
export {
  writeToFile,
  writeToStdout
};
