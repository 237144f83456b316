import { sql } from "kysely";
import { Failure, messageOf } from "../contract/errors.js";
import type { Sql } from "./connection.js";

const WAIT_MS = 10_000;

/**
 * Every process that works on a queue holds a shared lock on an empty file beside the database,
 * which the system releases however the process ends. So whoever gets the exclusive lock is the
 * only worker, and runs `whileAlone`. Gives the way to release the lock.
 */
export async function joinWorkers(db: Sql, queue: string, whileAlone: () => Promise<unknown>) {
  const { default: Database } = await import("better-sqlite3");
  const { rows } = await sql<{ file: string }>`
    select file from pragma_database_list where name = 'main'
  `.execute(db);
  const path = `${rows[0]?.file ?? ""}-${queue}.lock`;
  try {
    const lock = new Database(path, { timeout: 0 });
    if (takeExclusive(lock)) await whileAlone().finally(() => lock.exec("rollback"));
    lock.pragma(`busy_timeout = ${WAIT_MS}`);
    lock.exec("begin; select count(*) from sqlite_master");
    return () => void lock.close();
  } catch (error) {
    if (error instanceof Failure) throw error;
    const message = `Cannot lock ${path}: ${messageOf(error)}. Stop the server, delete that file and start again.`;
    throw new Failure("unavailable", message);
  }
}

function takeExclusive(lock: { exec(statement: string): unknown }): boolean {
  try {
    lock.exec("begin exclusive");
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === "SQLITE_BUSY") return false;
    throw error;
  }
}
