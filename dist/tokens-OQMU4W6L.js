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
} from "./chunk-UMFRPCQD.js";
import "./chunk-OOGTP34F.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-XC4ZPBWL.js";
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
