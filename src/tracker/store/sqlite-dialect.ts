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

export function sqliteCode(error: unknown): string {
  return String((error as { code?: unknown }).code);
}

/** Names the errors that an operator, or a later try, can cure. */
export function sqliteFailure(error: unknown): unknown {
  const code = sqliteCode(error);
  if (code.startsWith("SQLITE_BUSY")) {
    return new Failure("unavailable", "Another process has the database locked. Try again.");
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

/** A deferred transaction that reads and then writes fails at once beside another writer. */
class ImmediateDriver extends SqliteDriver {
  readonly #database: Database.Database;

  constructor(database: Database.Database) {
    super({ database: translating(database) });
    this.#database = database;
  }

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
    return new ImmediateDriver(this.#database);
  }
}
