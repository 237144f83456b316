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
} from "./chunk-B7RDIHZJ.js";
import "./chunk-VAZSSMGO.js";
import "./chunk-QUT2DSMM.js";
import "./chunk-D34D2NDT.js";
import "./chunk-FTUIYBR7.js";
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
