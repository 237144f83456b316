import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  dataFolder,
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
  sqliteFile
} from "./chunk-Y5UGUM7T.js";
import "./chunk-QSCF4QBX.js";
import "./chunk-XC4ZPBWL.js";
export {
  dataFolder,
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
  sqliteFile
};
