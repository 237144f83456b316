import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  remoteTracker
} from "./chunk-KGYSCPAY.js";
import "./chunk-WSXMQBQQ.js";
import "./chunk-FMVDN2YS.js";
import "./chunk-HPXBT5WA.js";
import "./chunk-RMDQ34F2.js";
import "./chunk-KATKNBS2.js";
import "./chunk-VAXHWORN.js";
export {
  remoteTracker
};
