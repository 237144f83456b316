import type { Kysely } from "kysely";
import type { Tables } from "./tables.js";

export { isSqlite } from "../../runtime/sqlite.js";
export type { Tables };

export type Db = Kysely<Tables>;

export interface Store {
  db: Db;
  /** Where the data is, fit to print. */
  description: string;
  close(): Promise<void>;
}

export const now = () => new Date().toISOString();
