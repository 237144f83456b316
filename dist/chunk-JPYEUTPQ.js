import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  countDiskFailure
} from "./chunk-WJT5UJYB.js";
import {
  CompiledQuery,
  SqliteDialect,
  SqliteDriver
} from "./chunk-D34D2NDT.js";
import {
  Failure,
  messageOf
} from "./chunk-XC4ZPBWL.js";

// src/store/sqlite-dialect.ts
function sqliteCode(error) {
  return String(error.code);
}
function sqliteFailure(error) {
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
function translated(step) {
  try {
    return step();
  } catch (error) {
    throw sqliteFailure(error);
  }
}
var ImmediateDriver = class extends SqliteDriver {
  #database;
  constructor(database) {
    super({ database: translating(database) });
    this.#database = database;
  }
  async beginTransaction(connection, settings) {
    const begin = settings?.accessMode === "read only" ? "begin" : "begin immediate";
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
  // SQLite rolls back by itself on a full disk, and a second rollback would hide that error.
  async rollbackTransaction(connection) {
    if (this.#database.inTransaction) await super.rollbackTransaction(connection);
  }
};
function translating(database) {
  return {
    close: () => database.close(),
    prepare(text) {
      const statement = translated(() => database.prepare(text));
      return {
        reader: statement.reader,
        all: (parameters) => translated(() => statement.all(parameters)),
        run: (parameters) => translated(() => statement.run(parameters)),
        iterate: (parameters) => statement.iterate(parameters)
      };
    }
  };
}
var SharedFileDialect = class extends SqliteDialect {
  #database;
  constructor(database) {
    super({ database });
    this.#database = database;
  }
  createDriver() {
    return new ImmediateDriver(this.#database);
  }
};

export {
  sqliteCode,
  sqliteFailure,
  SharedFileDialect
};
