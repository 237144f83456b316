import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  remoteTracker
} from "./chunk-Z53BJV3S.js";
import "./chunk-IG3YMZFS.js";
import "./chunk-OJKZGNH6.js";
import "./chunk-ZTA5Z55A.js";
import "./chunk-D77N7JAS.js";
import "./chunk-U46IW3MH.js";
import "./chunk-R62YWSD2.js";
import "./chunk-NYOXJQVO.js";
export {
  remoteTracker
};
