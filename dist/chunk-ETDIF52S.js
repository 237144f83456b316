import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  databaseLocation,
  isPostgresUrl
} from "./chunk-G4A3SPKI.js";
import {
  InputError
} from "./chunk-FTUIYBR7.js";

// src/store/open.ts
async function openStore(setting, { mayMigrate = true } = {}) {
  const location = databaseLocation(setting);
  if (isPostgresUrl(location))
    return (await import("./postgres-XVSJQ2I4.js")).openPostgres(location, mayMigrate);
  if (location.includes("://") || location === ":memory:") {
    throw new InputError("database must be the path of a SQLite file, or a postgres:// URL.");
  }
  return (await import("./sqlite-HR45YZUN.js")).openSqlite(location, mayMigrate);
}

export {
  openStore
};
