import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openStore
} from "./chunk-W2P2HRXS.js";
import "./chunk-3JJAY6CF.js";
import "./chunk-MM5GVI3O.js";
import "./chunk-IAAWMHIL.js";
export {
  openStore
};
