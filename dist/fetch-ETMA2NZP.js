import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createFetch
} from "./chunk-LRINCDJ4.js";
import "./chunk-O6AKBWWN.js";
import "./chunk-IAAWMHIL.js";
export {
  createFetch
};
