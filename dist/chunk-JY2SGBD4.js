import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  databaseLocation,
  isPostgresUrl
} from "./chunk-AWKN5HHT.js";
import {
  InputError
} from "./chunk-WOOIL2WA.js";

// src/tracker/store/open.ts
async function openStore(setting, { mayMigrate = true } = {}) {
  const location = databaseLocation(setting);
  if (isPostgresUrl(location))
    return (await import("./postgres-HMLDYALV.js")).openPostgres(location, mayMigrate);
  if (location.includes("://") || location === ":memory:") {
    throw new InputError("database must be the path of a SQLite file, or a postgres:// URL.");
  }
  return (await import("./sqlite-M5OL2KEE.js")).openSqlite(location, mayMigrate);
}

export {
  openStore
};
