import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  SharedFileDialect
} from "./chunk-GUKA5W3U.js";
import "./chunk-AEAHL4BC.js";
import {
  Kysely
} from "./chunk-6LLEVYMM.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/tracker/store/temporary-sqlite.ts
import Database from "better-sqlite3";
function openTemporarySqlite() {
  const database = new Database("");
  database.pragma("foreign_keys = ON");
  const db = new Kysely({ dialect: new SharedFileDialect(database) });
  return { db, description: "A temporary database", close: () => db.destroy() };
}
export {
  openTemporarySqlite
};
