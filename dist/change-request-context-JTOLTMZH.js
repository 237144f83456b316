import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  changeRequestContext,
  fitContext
} from "./chunk-Z5RXE3HZ.js";
import "./chunk-MSZCEVB3.js";
import "./chunk-XLU3BO7C.js";
import "./chunk-MG75QXRY.js";
import "./chunk-FTUIYBR7.js";
export {
  changeRequestContext,
  fitContext
};
