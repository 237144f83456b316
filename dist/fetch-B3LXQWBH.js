import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  agentFor,
  createFetch,
  fetchThrough,
  limitSize
} from "./chunk-I3HBJN7S.js";
import "./chunk-KPOE4I3O.js";
export {
  agentFor,
  createFetch,
  fetchThrough,
  limitSize
};
