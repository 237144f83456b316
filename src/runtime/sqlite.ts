import { setTimeout as sleep } from "node:timers/promises";
import { type QueryExecutorProvider, sql, SqliteIntrospector } from "kysely";
import { Failure, messageOf } from "../core/contract/errors.js";

const SHARED_WAIT_MS = 10_000;

/** For the few statements that the two databases spell differently. */
export const isSqlite = (db: { introspection: object }) =>
  db.introspection instanceof SqliteIntrospector;

/**
 * A lock between the processes that use one SQLite database. It is an empty database beside that
 * one, so the operating system frees it however a process ends.
 */
export async function openLockFile(db: QueryExecutorProvider, name: string) {
  const { default: Database } = await import("better-sqlite3");
  const { rows } = await sql<{ file: string }>`
    select file from pragma_database_list where name = 'main'
  `.execute(db);
  const path = `${rows[0]?.file ?? ""}-${name}.lock`;
  const cannotLock = (error: unknown) =>
    new Failure(
      "unavailable",
      `Cannot lock ${path}: ${messageOf(error)}. Check its permissions, or delete it while nothing uses the database.`,
    );

  /** Gives the lock's release, or `undefined` if another process is in the way. */
  function take(statement: string): (() => void) | undefined {
    let lock: InstanceType<typeof Database> | undefined;
    try {
      lock = new Database(path, { timeout: 0 });
      lock.exec(`pragma journal_mode = memory; ${statement}`);
      return lock.close.bind(lock);
    } catch (error) {
      lock?.close();
      if (String((error as { code?: string }).code).startsWith("SQLITE_BUSY")) return undefined;
      throw cannotLock(error);
    }
  }

  return {
    tryExclusive: () => take("begin exclusive"),
    async shared(): Promise<() => void> {
      // SQLite's own wait would stop the whole process.
      for (const end = Date.now() + SHARED_WAIT_MS; Date.now() < end;) {
        const release = take("begin; select count(*) from sqlite_master");
        if (release) return release;
        await sleep(20);
      }
      throw cannotLock("another process holds it");
    },
  };
}
