import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createFetch
} from "./chunk-6FJJ7QSS.js";
import "./chunk-TP3AAG7V.js";
import "./chunk-HAS4MHMM.js";
export {
  createFetch
};
