import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeToFile,
  writeToStdout
} from "./chunk-IQ323FUB.js";
import "./chunk-AOSPCKOG.js";
import "./chunk-XC4ZPBWL.js";
export {
  writeToFile,
  writeToStdout
};
