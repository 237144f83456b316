import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ok,
  warning
} from "./chunk-B3KAVAUG.js";
import {
  openStore
} from "./chunk-W2P2HRXS.js";
import {
  findApp,
  listApps
} from "./chunk-KMWVFQOX.js";
import {
  storeTracker
} from "./chunk-MGDMIGOJ.js";
import "./chunk-MQGBYRGI.js";
import "./chunk-PI36QXYB.js";
import "./chunk-XSJVMT6X.js";
import "./chunk-43OTB5A6.js";
import "./chunk-SDM7GVBK.js";
import "./chunk-WFMZJJJJ.js";
import "./chunk-MYVYOJOK.js";
import "./chunk-OOGTP34F.js";
import "./chunk-HVXX3PUA.js";
import "./chunk-MW5S4VEN.js";
import "./chunk-E6BNUDL6.js";
import "./chunk-IX3F42CE.js";
import {
  databaseLocation,
  isPostgresUrl
} from "./chunk-3JJAY6CF.js";
import "./chunk-MM5GVI3O.js";
import {
  NotMigrated
} from "./chunk-TKMBB4EZ.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import {
  Failure,
  counted
} from "./chunk-IAAWMHIL.js";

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
