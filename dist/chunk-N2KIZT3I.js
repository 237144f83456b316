import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/tracker/store/database.ts
var now = () => (/* @__PURE__ */ new Date()).toISOString();

export {
  now
};
