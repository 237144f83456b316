import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createFetch
} from "./chunk-KPEEAD7E.js";
import "./chunk-RRPLSCJU.js";
import "./chunk-NYOXJQVO.js";
export {
  createFetch
};
