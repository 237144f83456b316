import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
} from "./chunk-LPQQP2Q3.js";
import "./chunk-47E5XZPY.js";
import "./chunk-PWVP6JVF.js";
import "./chunk-VEBOLTXJ.js";
import "./chunk-KPEEAD7E.js";
import "./chunk-RRPLSCJU.js";
import "./chunk-U46IW3MH.js";
import "./chunk-R62YWSD2.js";
import "./chunk-NYOXJQVO.js";
export {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
};
