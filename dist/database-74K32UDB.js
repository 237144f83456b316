import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ok,
  warning
} from "./chunk-DIHNV4N4.js";
import {
  openStore
} from "./chunk-QBBGP33V.js";
import {
  findApp,
  listApps
} from "./chunk-VFE2CVLS.js";
import {
  storeTracker
} from "./chunk-ULBKJTOD.js";
import "./chunk-KM3AV7M6.js";
import "./chunk-YU2JQLHZ.js";
import "./chunk-QMO2T3HG.js";
import "./chunk-JZJDNAIP.js";
import "./chunk-KR43WOF3.js";
import "./chunk-FEHMV75Y.js";
import "./chunk-PDWQZLM2.js";
import "./chunk-CSUZVRIV.js";
import "./chunk-7LT65ZUG.js";
import "./chunk-B4VPDL77.js";
import "./chunk-3WY32HSI.js";
import "./chunk-XCSDUKTH.js";
import {
  databaseLocation,
  isPostgresUrl
} from "./chunk-BAALXSZQ.js";
import "./chunk-NPKKJDUC.js";
import {
  NotMigrated
} from "./chunk-CBLPEWHI.js";
import "./chunk-N7IXSTIC.js";
import "./chunk-D34D2NDT.js";
import {
  Failure,
  counted
} from "./chunk-HAS4MHMM.js";

// src/cli/doctor/database.ts
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
async function withExistingStore(database, task) {
  const store = await openStore(database, { mayMigrate: false }).catch((error) => {
    if (error instanceof NotMigrated) return void 0;
    throw error;
  });
  try {
    return await task(store);
  } finally {
    await store?.close();
  }
}
function canWrite(path, asFolder = false) {
  if (!existsSync(path)) return canWrite(dirname(path), true);
  try {
    accessSync(path, constants.W_OK);
    return statSync(path).isDirectory() === asFolder;
  } catch {
    return false;
  }
}
function checkDatabase(name, settings) {
  const location = databaseLocation(settings.database);
  const file = isPostgresUrl(location) ? void 0 : resolve(location);
  return withExistingStore(settings.database, async (store) => {
    if (file && !canWrite(file)) throw new Failure("forbidden", `Cannot write ${file}.`);
    if (!store) {
      return warning(
        name,
        `A local one: ${file ? `the SQLite file ${file}` : "the PostgreSQL database"} is not set up for this version yet.`,
        "The first command that uses it sets it up. If you meant your team's tracker, set tracker-url or tracker-command."
      );
    }
    const where = `A local one: the app "${settings.app}" in ${store.description}`;
    const apps = await listApps(store.db);
    if (settings.app === "default" && !apps.some((app2) => app2.name === settings.app)) {
      return ok(name, `${where}, which is made on first use.`);
    }
    const app = await findApp(store.db, settings.app);
    const { total } = await storeTracker(store.db, app).listFeedback({ limit: 1 });
    return ok(name, `${where}, with ${counted(total, "report")}.`);
  });
}
export {
  checkDatabase,
  withExistingStore
};
