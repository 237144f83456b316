import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  SqliteIntrospector,
  sql
} from "./chunk-6LLEVYMM.js";
import {
  Failure,
  messageOf
} from "./chunk-WOOIL2WA.js";

// src/runtime/sqlite.ts
import { setTimeout as sleep } from "node:timers/promises";
var SHARED_WAIT_MS = 1e4;
var isSqlite = (db) => db.introspection instanceof SqliteIntrospector;
async function openLockFile(db, name) {
  const { default: Database } = await import("better-sqlite3");
  const { rows } = await sql`
    select file from pragma_database_list where name = 'main'
  `.execute(db);
  const path = `${rows[0]?.file ?? ""}-${name}.lock`;
  const cannotLock = (error) => new Failure(
    "unavailable",
    `Cannot lock ${path}: ${messageOf(error)}. Check its permissions, or delete it while nothing uses the database.`
  );
  function take(statement) {
    let lock;
    try {
      lock = new Database(path, { timeout: 0 });
      lock.exec(`pragma journal_mode = memory; ${statement}`);
      return lock.close.bind(lock);
    } catch (error) {
      lock?.close();
      if (String(error.code).startsWith("SQLITE_BUSY")) return void 0;
      throw cannotLock(error);
    }
  }
  return {
    tryExclusive: () => take("begin exclusive"),
    async shared() {
      for (const end = Date.now() + SHARED_WAIT_MS; Date.now() < end; ) {
        const release = take("begin; select count(*) from sqlite_master");
        if (release) return release;
        await sleep(20);
      }
      throw cannotLock("another process holds it");
    }
  };
}

export {
  isSqlite,
  openLockFile
};
