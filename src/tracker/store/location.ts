import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { NAME } from "../../runtime/package.js";

/** The per-user folder for the default database and generated secrets. */
export function dataFolder(): string {
  return envPaths(NAME, { suffix: "" }).data;
}

export function databaseLocation(setting: string | undefined): string {
  return setting ?? join(dataFolder(), "tracker.sqlite");
}

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** The absolute path of the SQLite file that the setting names, unless it names PostgreSQL. */
export function sqliteFile(setting: string | undefined): string | undefined {
  const location = databaseLocation(setting);
  return isPostgresUrl(location) ? undefined : resolve(location);
}

export const describeSqlite = (file: string) => `the SQLite file ${resolve(file)}`;
