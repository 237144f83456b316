import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openStore
} from "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";
export {
  openStore
};
