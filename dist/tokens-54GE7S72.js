import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  authenticate,
  authenticateBearer,
  createToken,
  findCaller,
  isLiveAdmin,
  listTokens,
  revokeToken,
  tokenInput,
  tokenState
} from "./chunk-VYGV3T4X.js";
import "./chunk-CSUZVRIV.js";
import "./chunk-N7IXSTIC.js";
import "./chunk-D34D2NDT.js";
import "./chunk-HAS4MHMM.js";
export {
  authenticate,
  authenticateBearer,
  createToken,
  findCaller,
  isLiveAdmin,
  listTokens,
  revokeToken,
  tokenInput,
  tokenState
};
