import { STORE_SETTINGS, type StoreSettings } from "../../../runtime/settings/groups.js";
import { variableOf } from "../../../runtime/settings/read.js";
import {
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
} from "../../../tracker/store/location.js";
import { addSettings } from "./flags.js";
import type { Command } from "./terminal.js";

/**
 * Adds the settings of a command that only works on the local database. Someone who has set a
 * remote tracker would expect it to be used, so reading them says which database is.
 */
export function addLocalSettings(command: Command): () => StoreSettings {
  const { env, warn } = command.terminal;
  const read = addSettings(command, STORE_SETTINGS);
  return () => {
    const settings = read();
    const remote = ["tracker-url", "tracker-command"].find((name) => env[variableOf(name)]);
    if (remote) {
      const location = databaseLocation(settings.database);
      const used = isPostgresUrl(location) ? "the PostgreSQL database" : describeSqlite(location);
      warn(
        `note: This command uses ${used}, not the tracker that ${remote} names. To reach that one's reports, run it where that tracker's database is.`,
      );
    }
    return settings;
  };
}
