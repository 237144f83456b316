import { setTimeout as sleep } from "node:timers/promises";
import type Database from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type TransactionSettings,
} from "kysely";
import { Failure, messageOf } from "../../core/contract/errors.js";
import { countDiskFailure } from "./disk-failures.js";

export const BUSY_TIMEOUT_MS = 10_000;
const LONGEST_PAUSE_MS = 50;

class Locked extends Failure {}

export function sqliteCode(error: unknown): string {
  return String((error as { code?: unknown }).code);
}

/** Names the errors that an operator, or a later try, can cure. */
export function sqliteFailure(error: unknown): unknown {
  const code = sqliteCode(error);
  if (code.startsWith("SQLITE_BUSY")) {
    return new Locked("unavailable", "Another process has the database locked. Try again.");
  }
  if (/^SQLITE_(FULL|IOERR|READONLY|CORRUPT)/.test(code)) {
    countDiskFailure();
    const message = `The database failed: ${messageOf(error)}. Check its disk and permissions.`;
    return new Failure("unavailable", message);
  }
  return error;
}

function translated<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw sqliteFailure(error);
  }
}

class SharedFileDriver extends SqliteDriver {
  readonly #database: Database.Database;

  constructor(database: Database.Database) {
    super({ database: translating(database) });
    this.#database = database;
    // SQLite's own wait for another process's lock would stop this whole process, readers too.
    database.pragma("busy_timeout = 0");
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => this.#onceUnlocked(() => connection.executeQuery(query)),
      streamQuery: connection.streamQuery.bind(connection),
    };
  }

  /** Tries a statement again while the file is locked, and lends the connection to others meanwhile. */
  async #onceUnlocked<T>(execute: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + BUSY_TIMEOUT_MS;
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        return await execute();
      } catch (error) {
        if (!(error instanceof Locked) || performance.now() + pause > deadline) throw error;
      }
      const mayLend = !this.#database.inTransaction;
      if (mayLend) await super.releaseConnection();
      await sleep(pause);
      if (mayLend) await super.acquireConnection();
    }
  }

  // A deferred transaction that reads and then writes fails at once beside another writer.
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings) {
    const begin = settings?.accessMode === "read only" ? "begin" : "begin immediate";
    await connection.executeQuery(CompiledQuery.raw(begin));
  }

  // SQLite rolls back by itself on a full disk, and a second rollback would hide that error.
  override async rollbackTransaction(connection: DatabaseConnection) {
    if (this.#database.inTransaction) await super.rollbackTransaction(connection);
  }
}

function translating(database: Database.Database): SqliteDatabase {
  return {
    close: () => database.close(),
    prepare(text) {
      const statement = translated(() => database.prepare(text));
      return {
        reader: statement.reader,
        all: (parameters) => translated(() => statement.all(parameters)),
        run: (parameters) => translated(() => statement.run(parameters)),
        iterate: (parameters) => statement.iterate(parameters),
      };
    },
  };
}

export class SharedFileDialect extends SqliteDialect {
  readonly #database: Database.Database;

  constructor(database: Database.Database) {
    super({ database });
    this.#database = database;
  }

  override createDriver(): Driver {
    return new SharedFileDriver(this.#database);
  }
}
