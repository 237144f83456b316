import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  remoteTracker
} from "./chunk-45PFG3MB.js";
import "./chunk-5HTLXUTD.js";
import "./chunk-FRQ2PRGE.js";
import "./chunk-J3FRUCRY.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-ENNMQPAP.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-I3HBJN7S.js";
import "./chunk-PPBSJ2AL.js";
import "./chunk-W2T43Q2V.js";
import "./chunk-XI3PSGCP.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";
export {
  remoteTracker
};
