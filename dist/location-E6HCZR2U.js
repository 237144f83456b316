import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  dataFolder,
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
  sqliteFile
} from "./chunk-G4A3SPKI.js";
import "./chunk-FTUIYBR7.js";
export {
  dataFolder,
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
  sqliteFile
};
