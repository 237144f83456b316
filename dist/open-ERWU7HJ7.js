import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openStore
} from "./chunk-2U6IMJYH.js";
import "./chunk-5AVR64GN.js";
import "./chunk-FKXWCF2D.js";
import "./chunk-VAXHWORN.js";
export {
  openStore
};
