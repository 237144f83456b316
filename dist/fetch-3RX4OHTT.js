import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  agentFor,
  createFetch,
  fetchThrough,
  limitSize
} from "./chunk-26M6DWEI.js";
import "./chunk-KPOE4I3O.js";
export {
  agentFor,
  createFetch,
  fetchThrough,
  limitSize
};
