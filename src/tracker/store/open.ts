import { InputError } from "../../core/contract/errors.js";
import type { Store } from "./database.js";
import { databaseLocation, isPostgresUrl } from "./location.js";

/**
 * Opens the database that the setting names, creating and migrating it as needed. Without
 * `mayMigrate`, one that needs either is left as it is, with a `NotMigrated`.
 */
export async function openStore(
  setting: string | undefined,
  { mayMigrate = true } = {},
): Promise<Store> {
  const location = databaseLocation(setting);
  if (isPostgresUrl(location))
    return (await import("./postgres.js")).openPostgres(location, mayMigrate);
  if (location.includes("://") || location === ":memory:") {
    throw new InputError("database must be the path of a SQLite file, or a postgres:// URL.");
  }
  return (await import("./sqlite.js")).openSqlite(location, mayMigrate);
}
