import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
} from "./chunk-UJMSRDKT.js";
import "./chunk-Q3BWQXOW.js";
import "./chunk-KALGHMDY.js";
import "./chunk-2RN2M7LE.js";
import "./chunk-5SQIMTDH.js";
import "./chunk-ZRYF27JO.js";
import "./chunk-KATKNBS2.js";
import "./chunk-VAXHWORN.js";
export {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
};
