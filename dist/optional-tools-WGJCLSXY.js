import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  optionalTools
} from "./chunk-J456FUD6.js";
import "./chunk-XC4ZPBWL.js";
export {
  optionalTools
};
