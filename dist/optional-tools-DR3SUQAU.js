import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  optionalTools
} from "./chunk-C5WSBQ6W.js";
import "./chunk-VAXHWORN.js";
export {
  optionalTools
};
