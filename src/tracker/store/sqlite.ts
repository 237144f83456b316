import { closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Database from "better-sqlite3";
import { Kysely } from "kysely";
import { Failure, messageOf } from "../../core/contract/errors.js";
import { DEFAULT_RETRY, withRetries } from "../../runtime/retry/retry.js";
import type { Store, Tables } from "./database.js";
import { describeSqlite } from "./location.js";
import {
  LATEST_VERSION,
  migrate,
  NotMigrated,
  notOurs,
  refuseNewer,
  VERSIONS_TABLE,
} from "./migrate.js";
import { BUSY_TIMEOUT_MS, SharedFileDialect, sqliteCode, sqliteFailure } from "./sqlite-dialect.js";

const WAL_KEPT_BYTES = 8 * 1024 * 1024;
const CHECKPOINT_MS = 1000;

export async function openSqlite(file: string, mayMigrate: boolean): Promise<Store> {
  const location = resolve(file);
  const description = describeSqlite(location);
  // Switching a new file to WAL ignores the busy timeout, so first runs can collide.
  const { database, version } = await withRetries("The database", DEFAULT_RETRY, () =>
    Promise.resolve(connect(location, mayMigrate)),
  );
  const db = new Kysely<Tables>({ dialect: new SharedFileDialect(database) });
  const checkpoints = setInterval(() => checkpoint(database), CHECKPOINT_MS).unref();
  const close = async () => {
    clearInterval(checkpoints);
    checkpoint(database);
    await db.destroy();
    database.close();
  };
  const store: Store = { db, description, close };
  if (version < LATEST_VERSION) await migrate(store);
  return store;
}

/**
 * Moves what any process has committed from the WAL into the main file, so that a copy of that file
 * alone is whole. By itself, SQLite does this only after 4 MB, or when its last user leaves.
 */
function checkpoint(database: Database.Database): void {
  try {
    database.pragma("wal_checkpoint(passive)");
  } catch {
    // This connection is inside a transaction, or the disk is full. The rows are safe in the WAL.
  }
}

function connect(path: string, mayMigrate: boolean) {
  let database: Database.Database | undefined;
  try {
    const exists = existsSync(path);
    const version = exists ? inspect(path) : 0;
    if (version < LATEST_VERSION && !mayMigrate) throw new NotMigrated(describeSqlite(path));
    if (!exists) create(path);
    database = new Database(path, { timeout: BUSY_TIMEOUT_MS });
    database.pragma("journal_mode = WAL");
    database.pragma("synchronous = FULL");
    database.pragma("foreign_keys = ON");
    // Otherwise the WAL keeps the largest size that it ever had.
    database.pragma(`journal_size_limit = ${WAL_KEPT_BYTES}`);
    return { database, version };
  } catch (error) {
    database?.close();
    if (error instanceof Failure) throw error;
    if (sqliteCode(error) === "SQLITE_NOTADB") throw notOurs(path);
    if (sqliteCode(error).startsWith("SQLITE_BUSY")) throw sqliteFailure(error);
    throw new Failure(
      "invalid_input",
      `Cannot open ${path}: ${messageOf(error)}. Point the database setting at a file that you can write.`,
    );
  }
}

function create(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, "a", 0o600));
}

/** Reads the format version through a connection that cannot change the file. */
function inspect(path: string): number {
  // SQLite takes a file of one byte for an empty one, and would overwrite it.
  if (statSync(path).size === 1) throw notOurs(path);
  const database = new Database(path, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    const read = (query: string) => database.prepare(query).pluck();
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
