import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createFetch
} from "./chunk-F6MP4B7N.js";
import "./chunk-HU4C5Z3G.js";
import "./chunk-FTUIYBR7.js";
export {
  createFetch
};
