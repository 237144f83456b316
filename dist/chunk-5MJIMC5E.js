import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/runtime/package.ts
var NAME = "opentester-link";
var VERSION = "0.2.0";
var packageFile = (path) => new URL(path, import.meta.resolve(`${NAME}/package.json`));

export {
  NAME,
  VERSION,
  packageFile
};
