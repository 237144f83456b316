import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  dataFolder,
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
  sqliteFile
} from "./chunk-YIIGCD5R.js";
import "./chunk-NYOXJQVO.js";
export {
  dataFolder,
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
  sqliteFile
};
