import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeToFile,
  writeToStdout
} from "./chunk-HRUMT3ZS.js";
import "./chunk-AOSPCKOG.js";
import "./chunk-VAXHWORN.js";
export {
  writeToFile,
  writeToStdout
};
