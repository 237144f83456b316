import Database from "better-sqlite3";
import { Kysely } from "kysely";
import type { Store, Tables } from "./database.js";
import { SharedFileDialect } from "./sqlite-dialect.js";

/** An empty database with no name, in TMPDIR. Nothing of it is left, even if we are killed. */
export function openTemporarySqlite(): Store {
  const database = new Database("");
  database.pragma("foreign_keys = ON");
  const db = new Kysely<Tables>({ dialect: new SharedFileDialect(database) });
  return { db, description: "A temporary database", close: () => db.destroy() };
}
