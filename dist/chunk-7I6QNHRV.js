import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/runtime/jobs/definition.ts
var Postponed = class extends Error {
  delayMs;
  constructor(delayMs) {
    super("The job is postponed.");
    this.delayMs = delayMs;
  }
};

export {
  Postponed
};
