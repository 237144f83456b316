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
} from "./chunk-26O3RKMG.js";
import "./chunk-VAXHWORN.js";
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
