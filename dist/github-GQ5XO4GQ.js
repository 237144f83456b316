import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
} from "./chunk-SA7CCH7U.js";
import "./chunk-Q3BWQXOW.js";
import "./chunk-SU42RVBM.js";
import "./chunk-Q3TZ6HNE.js";
import "./chunk-LRINCDJ4.js";
import "./chunk-O6AKBWWN.js";
import "./chunk-BUWMZICZ.js";
import "./chunk-IAAWMHIL.js";
export {
  NotInstalled,
  PlainOctokit,
  createProbot,
  gitHubAppClient
};
