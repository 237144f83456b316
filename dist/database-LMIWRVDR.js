import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ok,
  warning
} from "./chunk-GRJKIXPN.js";
import {
  openStore
} from "./chunk-RA7FQWS4.js";
import {
  findApp,
  listApps
} from "./chunk-VIFT2U2A.js";
import {
  storeTracker
} from "./chunk-T4DPLT4R.js";
import "./chunk-MP3TOVBO.js";
import "./chunk-O2QUDBK6.js";
import "./chunk-XSJVMT6X.js";
import "./chunk-43OTB5A6.js";
import "./chunk-SDM7GVBK.js";
import "./chunk-ZS2UHZAA.js";
import "./chunk-G4YHOQQE.js";
import "./chunk-OOGTP34F.js";
import "./chunk-XRBCBQEQ.js";
import "./chunk-2VPO6ZQD.js";
import "./chunk-UM6MDNWV.js";
import "./chunk-IX3F42CE.js";
import {
  databaseLocation,
  isPostgresUrl
} from "./chunk-Y5UGUM7T.js";
import "./chunk-QSCF4QBX.js";
import {
  NotMigrated
} from "./chunk-LJVN2CCO.js";
import "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import {
  Failure,
  counted
} from "./chunk-XC4ZPBWL.js";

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
