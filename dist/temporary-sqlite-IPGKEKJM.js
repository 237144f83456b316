import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  SharedFileDialect
} from "./chunk-JPYEUTPQ.js";
import "./chunk-WJT5UJYB.js";
import {
  Kysely
} from "./chunk-D34D2NDT.js";
import "./chunk-XC4ZPBWL.js";

// src/store/temporary-sqlite.ts
import Database from "better-sqlite3";
function openTemporarySqlite() {
  const database = new Database("");
  database.pragma("foreign_keys = ON");
  const db = new Kysely({ dialect: new SharedFileDialect(database) });
  return { db, dialect: "sqlite", description: "A temporary database", close: () => db.destroy() };
}
export {
  openTemporarySqlite
};
