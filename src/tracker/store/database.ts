import { type Kysely, SqliteIntrospector } from "kysely";
import type { DialectName } from "./migrations/columns.js";
import type { Tables } from "./tables.js";

export type { Tables };

export type Db = Kysely<Tables>;

export interface Store {
  db: Db;
  dialect: DialectName;
  /** Where the data is, fit to print. */
  description: string;
  close(): Promise<void>;
}

export const now = () => new Date().toISOString();

/** For the few statements that the two databases spell differently. */
export const isSqlite = (db: Db) => db.introspection instanceof SqliteIntrospector;
