import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  optionalTools
} from "./chunk-2FWMXCSV.js";
import "./chunk-HAS4MHMM.js";
export {
  optionalTools
};
