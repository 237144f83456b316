import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  optionalTools
} from "./chunk-DCWRV3QT.js";
import "./chunk-IAAWMHIL.js";
export {
  optionalTools
};
