import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  bind,
  excludeBound,
  parseBindingName,
  unbind
} from "./chunk-DJIUYGE4.js";
import "./chunk-SU3RYL7J.js";
import "./chunk-WY4767QI.js";
import "./chunk-47E5XZPY.js";
import "./chunk-OJKZGNH6.js";
import "./chunk-D7WOC5GJ.js";
import "./chunk-KPEEAD7E.js";
import "./chunk-RRPLSCJU.js";
import "./chunk-DTZ2GMVJ.js";
import "./chunk-XJTV2JKH.js";
import "./chunk-NYOXJQVO.js";
export {
  bind,
  excludeBound,
  parseBindingName,
  unbind
};
