import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Failure } from "../../../core/contract/errors.js";
import { counted } from "../../../core/text/escape.js";
import type { StoreSettings } from "../../../runtime/settings/groups.js";
import { findApp, listApps } from "../../../tracker/store/access/apps.js";
import type { Store } from "../../../tracker/store/database.js";
import { databaseLocation, isPostgresUrl } from "../../../tracker/store/location.js";
import { NotMigrated } from "../../../tracker/store/migrate.js";
import { openStore } from "../../../tracker/store/open.js";
import { storeTracker } from "../../../tracker/store/operations/tracker.js";
import { type Check, ok, warning } from "./check.js";

/** Gives the task no store if the database is yet to be created or migrated. */
export async function withExistingStore<T>(
  database: string | undefined,
  task: (store: Store | undefined) => Promise<T>,
): Promise<T> {
  const store = await openStore(database, { mayMigrate: false }).catch((error: unknown) => {
    if (error instanceof NotMigrated) return undefined;
    throw error;
  });
  try {
    return await task(store);
  } finally {
    await store?.close();
  }
}

/** Whether a file can be written, or else made. */
function canWrite(path: string, asFolder = false): boolean {
  if (!existsSync(path)) return canWrite(dirname(path), true);
  try {
    accessSync(path, constants.W_OK);
    return statSync(path).isDirectory() === asFolder;
  } catch {
    return false;
  }
}

export function checkDatabase(name: string, settings: StoreSettings): Promise<Check> {
  const location = databaseLocation(settings.database);
  const file = isPostgresUrl(location) ? undefined : resolve(location);
  return withExistingStore(settings.database, async (store) => {
    if (file && !canWrite(file)) throw new Failure("forbidden", `Cannot write ${file}.`);
    if (!store) {
      return warning(
        name,
        `A local one: ${file ? `the SQLite file ${file}` : "the PostgreSQL database"} is not set up for this version yet.`,
        "The first command that uses it sets it up. If you meant your team's tracker, set tracker-url or tracker-command.",
      );
    }
    const where = `A local one: the app "${settings.app}" in ${store.description}`;
    const apps = await listApps(store.db);
    // Looking for the default app would make it.
    if (settings.app === "default" && !apps.some((app) => app.name === settings.app)) {
      return ok(name, `${where}, which is made on first use.`);
    }
    const app = await findApp(store.db, settings.app);
    const { total } = await storeTracker(store.db, app).listFeedback({ limit: 1 });
    return ok(name, `${where}, with ${counted(total, "report")}.`);
  });
}
