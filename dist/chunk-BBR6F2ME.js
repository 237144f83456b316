import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  SqliteIntrospector
} from "./chunk-D34D2NDT.js";

// src/store/database.ts
var now = () => (/* @__PURE__ */ new Date()).toISOString();
var isSqlite = (db) => db.introspection instanceof SqliteIntrospector;

export {
  now,
  isSqlite
};
