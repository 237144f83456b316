import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createFetch
} from "./chunk-5SQIMTDH.js";
import "./chunk-ZRYF27JO.js";
import "./chunk-VAXHWORN.js";
export {
  createFetch
};
