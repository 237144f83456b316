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
} from "./chunk-2XJ3BREA.js";
import "./chunk-VAZSSMGO.js";
import "./chunk-DTZ2GMVJ.js";
import "./chunk-XJTV2JKH.js";
import "./chunk-NYOXJQVO.js";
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
