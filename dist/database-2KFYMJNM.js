import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ok,
  warning
} from "./chunk-UBOT5HQY.js";
import {
  storeTracker
} from "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import {
  findApp,
  listApps
} from "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import {
  NotMigrated
} from "./chunk-KHI6NEEE.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import {
  openStore
} from "./chunk-JY2SGBD4.js";
import {
  databaseLocation,
  isPostgresUrl
} from "./chunk-AWKN5HHT.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-ZOHNUGHJ.js";
import {
  counted
} from "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/doctor/database.ts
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
