import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  __commonJS
} from "./chunk-XC4ZPBWL.js";

// global-process:node:process
var require_node_process = __commonJS({
  "global-process:node:process"(exports, module) {
    module.exports = globalThis.process;
  }
});

export {
  require_node_process
};
