import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openStore
} from "./chunk-ETDIF52S.js";
import "./chunk-G4A3SPKI.js";
import "./chunk-FTUIYBR7.js";
export {
  openStore
};
