import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  optionalTools
} from "./chunk-SCDGI7GJ.js";
import "./chunk-G333TIYJ.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-KV7XPOTU.js";
import "./chunk-QJU52MXM.js";
import "./chunk-OLT5ELYI.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-XI3PSGCP.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-LWP3GOPJ.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";
export {
  optionalTools
};
