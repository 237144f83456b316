import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  optionalTools
} from "./chunk-EMPQPB44.js";
import "./chunk-OET2KKJ7.js";
import "./chunk-PQMFLBRL.js";
import "./chunk-MG75QXRY.js";
import "./chunk-MEJSLFH2.js";
import "./chunk-4Q46DOK6.js";
import "./chunk-NYOXJQVO.js";
export {
  optionalTools
};
