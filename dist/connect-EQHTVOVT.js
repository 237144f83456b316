import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  connectAsApp,
  unboundRepositories
} from "./chunk-EEIAGYUF.js";
import "./chunk-PEH4OCIP.js";
import "./chunk-ILTLQNLK.js";
import "./chunk-26O3RKMG.js";
import "./chunk-KALGHMDY.js";
import "./chunk-YWYB7CMP.js";
import "./chunk-5AVR64GN.js";
import "./chunk-FKXWCF2D.js";
import "./chunk-VAXHWORN.js";
export {
  connectAsApp,
  unboundRepositories
};
