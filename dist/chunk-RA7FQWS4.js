import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  databaseLocation,
  isPostgresUrl
} from "./chunk-Y5UGUM7T.js";
import {
  InputError
} from "./chunk-XC4ZPBWL.js";

// src/store/open.ts
async function openStore(setting, { mayMigrate = true } = {}) {
  const location = databaseLocation(setting);
  if (isPostgresUrl(location))
    return (await import("./postgres-677JV6YH.js")).openPostgres(location, mayMigrate);
  if (location.includes("://") || location === ":memory:") {
    throw new InputError("database must be the path of a SQLite file, or a postgres:// URL.");
  }
  return (await import("./sqlite-53R2WFO7.js")).openSqlite(location, mayMigrate);
}

export {
  openStore
};
