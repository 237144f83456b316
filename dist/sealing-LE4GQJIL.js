import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  sealer
} from "./chunk-NJRYM6AE.js";
import "./chunk-ILTLQNLK.js";
import "./chunk-OOGTP34F.js";
import "./chunk-5AVR64GN.js";
import "./chunk-FKXWCF2D.js";
import "./chunk-VAXHWORN.js";
export {
  sealer
};
