import { hasScope, type Scope } from "../../core/contract/scopes.js";
import { type Db, isSqlite, now } from "./database.js";
import type { Actor } from "./tables.js";

export type { Actor };

/** One app's records. */
export interface ReadAccess {
  db: Db;
  appId: string;
  /** Set if the app is the copy of a remote tracker. */
  follows?: string | null | undefined;
}

/** One change to an app's records. Only `write` makes one, so `db` is its transaction. */
export interface WriteAccess extends ReadAccess {
  actor: Actor;
  /** A token's scopes. An actor without a token has no limit. */
  scopes?: readonly Scope[] | undefined;
  time: string;
}

/** For a step that needs more than its operation's scopes. */
export const may = ({ scopes }: Pick<WriteAccess, "scopes">, scope: Scope) =>
  !scopes || hasScope(scopes, scope);

/**
 * The one way to change reports and change requests. The task runs in a transaction (the caller's,
 * if `db` is one) and calls `addHistory` for what it changes.
 *
 * An app's writes take turns. So a task can read and then write without a race, and the history
 * is numbered in the order of commits, which lets a reader follow it without missing a row.
 */
export function write<T>(
  { db, appId, follows, actor, scopes }: Omit<WriteAccess, "time">,
  task: (writing: WriteAccess) => Promise<T>,
): Promise<T> {
  async function run(tx: Db) {
    // SQLite has one writer at a time anyway. This kind of lock lets foreign keys be checked.
    if (!isSqlite(tx)) {
      await tx.selectFrom("apps").select("id").where("id", "=", appId).forNoKeyUpdate().execute();
    }
    return task({ db: tx, appId, follows, actor, scopes, time: now() });
  }
  return db.isTransaction ? run(db) : db.transaction().execute(run);
}
