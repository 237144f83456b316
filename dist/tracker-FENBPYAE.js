import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  remoteTracker
} from "./chunk-Z23MHYIN.js";
import "./chunk-J53GOR6E.js";
import "./chunk-6LYDWQQU.js";
import "./chunk-VXIUEA5O.js";
import "./chunk-4TQ3J6F4.js";
import "./chunk-BUWMZICZ.js";
import "./chunk-IAAWMHIL.js";
export {
  remoteTracker
};
