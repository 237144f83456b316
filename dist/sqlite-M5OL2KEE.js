import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  BUSY_TIMEOUT_MS,
  SharedFileDialect,
  sqliteCode,
  sqliteFailure
} from "./chunk-GUKA5W3U.js";
import "./chunk-AEAHL4BC.js";
import {
  LATEST_VERSION,
  NotMigrated,
  VERSIONS_TABLE,
  migrate,
  notOurs,
  refuseNewer
} from "./chunk-KHI6NEEE.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import {
  Kysely
} from "./chunk-6LLEVYMM.js";
import {
  describeSqlite
} from "./chunk-AWKN5HHT.js";
import "./chunk-5MJIMC5E.js";
import {
  DEFAULT_RETRY,
  withRetries
} from "./chunk-XI3PSGCP.js";
import {
  Failure,
  messageOf
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/tracker/store/sqlite.ts
import { closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Database from "better-sqlite3";
var WAL_KEPT_BYTES = 8 * 1024 * 1024;
var CHECKPOINT_MS = 1e3;
async function openSqlite(file, mayMigrate) {
  const location = resolve(file);
  const description = describeSqlite(location);
  const { database, version } = await withRetries(
    "The database",
    DEFAULT_RETRY,
    () => Promise.resolve(connect(location, mayMigrate))
  );
  const db = new Kysely({ dialect: new SharedFileDialect(database) });
  const checkpoints = setInterval(() => checkpoint(database), CHECKPOINT_MS).unref();
  const close = async () => {
    clearInterval(checkpoints);
    checkpoint(database);
    await db.destroy();
    database.close();
  };
  const store = { db, description, close };
  if (version < LATEST_VERSION) await migrate(store);
  return store;
}
function checkpoint(database) {
  try {
    database.pragma("wal_checkpoint(passive)");
  } catch {
  }
}
function connect(path, mayMigrate) {
  let database;
  try {
    const exists = existsSync(path);
    const version = exists ? inspect(path) : 0;
    if (version < LATEST_VERSION && !mayMigrate) throw new NotMigrated(describeSqlite(path));
    if (!exists) create(path);
    database = new Database(path, { timeout: BUSY_TIMEOUT_MS });
    database.pragma("journal_mode = WAL");
    database.pragma("synchronous = FULL");
    database.pragma("foreign_keys = ON");
    database.pragma(`journal_size_limit = ${WAL_KEPT_BYTES}`);
    return { database, version };
  } catch (error) {
    database?.close();
    if (error instanceof Failure) throw error;
    if (sqliteCode(error) === "SQLITE_NOTADB") throw notOurs(path);
    if (sqliteCode(error).startsWith("SQLITE_BUSY")) throw sqliteFailure(error);
    throw new Failure(
      "invalid_input",
      `Cannot open ${path}: ${messageOf(error)}. Point the database setting at a file that you can write.`
    );
  }
}
function create(path) {
  mkdirSync(dirname(path), { recursive: true, mode: 448 });
  closeSync(openSync(path, "a", 384));
}
function inspect(path) {
  if (statSync(path).size === 1) throw notOurs(path);
  const database = new Database(path, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    const read = (query) => database.prepare(query).pluck();
    const names = read("select name from sqlite_master").all();
    if (names.length === 0 && read("pragma application_id").get() === 0) return 0;
    if (!names.includes(VERSIONS_TABLE)) throw notOurs(path);
    const version = Number(read(`select max(version) from "${VERSIONS_TABLE}"`).get());
    refuseNewer(version, path);
    return version;
  } finally {
    database.close();
  }
}
export {
  openSqlite
};
