import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ok,
  warning
} from "./chunk-O6S55FPU.js";
import {
  storeTracker
} from "./chunk-TX77MGN2.js";
import "./chunk-OW6FFLZN.js";
import "./chunk-5FAVCWDH.js";
import "./chunk-ZL5Y4T5T.js";
import "./chunk-WRT4NVFR.js";
import "./chunk-VKITFJMW.js";
import "./chunk-YOCF5DME.js";
import "./chunk-Z5RXE3HZ.js";
import "./chunk-MSZCEVB3.js";
import "./chunk-XLU3BO7C.js";
import "./chunk-XANOZEPK.js";
import "./chunk-MG75QXRY.js";
import {
  findApp,
  listApps
} from "./chunk-2MWLQNRU.js";
import "./chunk-VAZSSMGO.js";
import {
  NotMigrated
} from "./chunk-JXGY36X2.js";
import "./chunk-QUT2DSMM.js";
import "./chunk-D34D2NDT.js";
import {
  openStore
} from "./chunk-ETDIF52S.js";
import {
  databaseLocation,
  isPostgresUrl
} from "./chunk-G4A3SPKI.js";
import {
  Failure,
  counted
} from "./chunk-FTUIYBR7.js";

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
