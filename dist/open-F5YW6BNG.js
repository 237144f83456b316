import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openStore
} from "./chunk-Z3WULQUF.js";
import "./chunk-YIIGCD5R.js";
import "./chunk-NYOXJQVO.js";
export {
  openStore
};
