import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  databaseLocation,
  isPostgresUrl
} from "./chunk-YIIGCD5R.js";
import {
  InputError
} from "./chunk-NYOXJQVO.js";

// src/store/open.ts
async function openStore(setting, { mayMigrate = true } = {}) {
  const location = databaseLocation(setting);
  if (isPostgresUrl(location))
    return (await import("./postgres-CGKLRMFR.js")).openPostgres(location, mayMigrate);
  if (location.includes("://") || location === ":memory:") {
    throw new InputError("database must be the path of a SQLite file, or a postgres:// URL.");
  }
  return (await import("./sqlite-PN4IC4W7.js")).openSqlite(location, mayMigrate);
}

export {
  openStore
};
