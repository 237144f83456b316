import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  dataFolder,
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
  sqliteFile
} from "./chunk-BAALXSZQ.js";
import "./chunk-NPKKJDUC.js";
import "./chunk-HAS4MHMM.js";
export {
  dataFolder,
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
  sqliteFile
};
