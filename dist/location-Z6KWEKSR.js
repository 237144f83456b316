import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  dataFolder,
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
  sqliteFile
} from "./chunk-3JJAY6CF.js";
import "./chunk-MM5GVI3O.js";
import "./chunk-IAAWMHIL.js";
export {
  dataFolder,
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
  sqliteFile
};
