import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  appTag,
  openJobs,
  openQueue
} from "./chunk-F4N5NIJM.js";
import "./chunk-7I6QNHRV.js";
import "./chunk-7HHW7I7K.js";
import "./chunk-DRS3IZNL.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";
export {
  appTag,
  openJobs,
  openQueue
};
