import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  sealer
} from "./chunk-RX6Q64FD.js";
import "./chunk-MTSABAUI.js";
import "./chunk-VAZSSMGO.js";
import "./chunk-G4A3SPKI.js";
import "./chunk-FTUIYBR7.js";
export {
  sealer
};
