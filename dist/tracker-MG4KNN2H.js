import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  remoteTracker
} from "./chunk-FI4TWM7I.js";
import "./chunk-LSHKDWQX.js";
import "./chunk-MI7IXSRV.js";
import "./chunk-7LWWGLW3.js";
import "./chunk-6IRCAWI6.js";
import "./chunk-RRCX6GIJ.js";
import "./chunk-XC4ZPBWL.js";
export {
  remoteTracker
};
