import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  appOfBinding,
  belongsTo,
  coveringBindings,
  excludeBinding,
  fallbackOf,
  findBinding,
  followName,
  isOwnerBound,
  isWildcard,
  listBindings,
  removeBinding,
  wildcardOf
} from "./chunk-Y7WVYYLL.js";
import "./chunk-XC4ZPBWL.js";
export {
  appOfBinding,
  belongsTo,
  coveringBindings,
  excludeBinding,
  fallbackOf,
  findBinding,
  followName,
  isOwnerBound,
  isWildcard,
  listBindings,
  removeBinding,
  wildcardOf
};
