import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  connectAsApp,
  unboundRepositories
} from "./chunk-5MZSN6RV.js";
import "./chunk-5ALGFSH3.js";
import "./chunk-MTSABAUI.js";
import "./chunk-SOKCALPN.js";
import "./chunk-QYI5SJXU.js";
import "./chunk-MGAGBIOV.js";
import "./chunk-G4A3SPKI.js";
import "./chunk-FTUIYBR7.js";
export {
  connectAsApp,
  unboundRepositories
};
