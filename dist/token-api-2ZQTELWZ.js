import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tokenApi
} from "./chunk-AKHHKGG4.js";
import "./chunk-Q3TZ6HNE.js";
import "./chunk-O6AKBWWN.js";
import "./chunk-BUWMZICZ.js";
import "./chunk-IAAWMHIL.js";
export {
  tokenApi
};
