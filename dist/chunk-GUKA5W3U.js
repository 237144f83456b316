import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  countDiskFailure
} from "./chunk-AEAHL4BC.js";
import {
  CompiledQuery,
  SqliteDialect,
  SqliteDriver
} from "./chunk-6LLEVYMM.js";
import {
  Failure,
  messageOf
} from "./chunk-WOOIL2WA.js";

// src/tracker/store/sqlite-dialect.ts
import { setTimeout as sleep } from "node:timers/promises";
var BUSY_TIMEOUT_MS = 1e4;
var LONGEST_PAUSE_MS = 50;
var Locked = class extends Failure {
};
function sqliteCode(error) {
  return String(error.code);
}
function sqliteFailure(error) {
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
function translated(step) {
  try {
    return step();
  } catch (error) {
    throw sqliteFailure(error);
  }
}
var SharedFileDriver = class extends SqliteDriver {
  #database;
  constructor(database) {
    super({ database: translating(database) });
    this.#database = database;
    database.pragma("busy_timeout = 0");
  }
  async acquireConnection() {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => this.#onceUnlocked(() => connection.executeQuery(query)),
      streamQuery: connection.streamQuery.bind(connection)
    };
  }
  /** Tries a statement again while the file is locked, and lends the connection to others meanwhile. */
  async #onceUnlocked(execute) {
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
    return new SharedFileDriver(this.#database);
  }
};

export {
  BUSY_TIMEOUT_MS,
  sqliteCode,
  sqliteFailure,
  SharedFileDialect
};
