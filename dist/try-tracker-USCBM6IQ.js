import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tryTracker
} from "./chunk-5RTA3VFC.js";
import "./chunk-J53GOR6E.js";
import "./chunk-6LYDWQQU.js";
import "./chunk-VXIUEA5O.js";
import "./chunk-4TQ3J6F4.js";
import "./chunk-BUWMZICZ.js";
import "./chunk-IAAWMHIL.js";
export {
  tryTracker
};
