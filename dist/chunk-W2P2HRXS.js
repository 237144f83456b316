import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  databaseLocation,
  isPostgresUrl
} from "./chunk-3JJAY6CF.js";
import {
  InputError
} from "./chunk-IAAWMHIL.js";

// src/store/open.ts
async function openStore(setting, { mayMigrate = true } = {}) {
  const location = databaseLocation(setting);
  if (isPostgresUrl(location))
    return (await import("./postgres-3T5IERBC.js")).openPostgres(location, mayMigrate);
  if (location.includes("://") || location === ":memory:") {
    throw new InputError("database must be the path of a SQLite file, or a postgres:// URL.");
  }
  return (await import("./sqlite-4RQS5Q7D.js")).openSqlite(location, mayMigrate);
}

export {
  openStore
};
