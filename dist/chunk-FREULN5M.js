import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  remembered
} from "./chunk-4Q46DOK6.js";

// src/cli/on-first-call.ts
function onFirstCall(build) {
  const built = remembered(build);
  return async (...args) => (await built())(...args);
}
var lateFetch = () => onFirstCall(async () => (await import("./fetch-F7R4UYM2.js")).createFetch());

export {
  onFirstCall,
  lateFetch
};
