import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/contract/operation.ts
var defineOperation = (definition) => definition;
var isTool = ({ audience }) => audience === "agents" || audience === "linker";
var localInputOf = ({ input, localInput }) => localInput ?? input;

export {
  defineOperation,
  isTool,
  localInputOf
};
