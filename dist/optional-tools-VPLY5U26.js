import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  optionalTools
} from "./chunk-HEVV5ZLV.js";
import "./chunk-OET2KKJ7.js";
import "./chunk-FREULN5M.js";
import "./chunk-4Q46DOK6.js";
import "./chunk-FTUIYBR7.js";
export {
  optionalTools
};
