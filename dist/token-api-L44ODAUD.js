import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tokenApi
} from "./chunk-JDLU3RQY.js";
import "./chunk-PWVP6JVF.js";
import "./chunk-RRPLSCJU.js";
import "./chunk-U46IW3MH.js";
import "./chunk-R62YWSD2.js";
import "./chunk-NYOXJQVO.js";
export {
  tokenApi
};
