// Commands that work on the database. With a remote tracker set, they work on its copy there.
import { asFailure } from "../../../core/contract/errors.js";
import {
  GITHUB_SETTINGS,
  REMOTE_SETTINGS,
  STORE_SETTINGS,
} from "../../../runtime/settings/groups.js";
import { type RemoteTarget, remoteTarget } from "../../../runtime/settings/remote-target.js";
import type { SettingName } from "../../../runtime/settings/schema.js";
import { type App, DEFAULT_APP, findApp } from "../../../tracker/store/access/apps.js";
import type { Store } from "../../../tracker/store/database.js";
import { type StoreTracker, storeTracker } from "../../../tracker/store/operations/tracker.js";
import { withStore } from "./connect.js";
import { addSettings, type ReadSettings } from "./flags.js";
import type { Command } from "./terminal.js";

/** The remote tracker to follow. Naming an app in the database asks for that app instead. */
export function targetToFollow(
  read: ReadSettings<"app" | (typeof REMOTE_SETTINGS)[number]>,
  { terminal }: Command,
): RemoteTarget | undefined {
  const {
    app,
    "tracker-url": url,
    "tracker-command": command,
  } = read(["app", "tracker-url", "tracker-command"]);
  const isNamed = app === DEFAULT_APP && (url ?? command);
  return isNamed ? remoteTarget(read(REMOTE_SETTINGS), terminal.env) : undefined;
}

/** Adds the settings that choose an app, and any others. Call the result inside the action. */
export function addAppSettings<Name extends SettingName = never>(
  command: Command,
  others: Name[] = [],
) {
  const read = addSettings(command, [...STORE_SETTINGS, ...REMOTE_SETTINGS, ...others]);
  return () => ({
    ...read([...STORE_SETTINGS, ...others]),
    target: targetToFollow(read, command),
    warn: command.terminal.warn,
  });
}

export type WithRecords = ReturnType<typeof addRecordSettings>;

export const RECORD_SETTINGS = [...STORE_SETTINGS, ...REMOTE_SETTINGS, ...GITHUB_SETTINGS];

/** For a command on reports or change requests. The result runs a task on them, once they are up to date. */
export function addRecordSettings(command: Command) {
  const { warn } = command.terminal;
  const read = addSettings(command, RECORD_SETTINGS);
  return <T>(task: (tracker: StoreTracker, store: Store, app: App) => Promise<T>) =>
    withStore(read(["database"]), async (store) => {
      const target = targetToFollow(read, command);
      if (target) {
        const { openFollower } = await import("./follow.js");
        const { copyTracker } = await import("../../../tracker/follow/tracker.js");
        const follower = openFollower(
          target,
          () => Promise.resolve(store.db),
          () => read(GITHUB_SETTINGS),
        );
        try {
          const why = await follower.isFollowed().then(
            (isFollowed) =>
              isFollowed ? "" : "To reach that one's reports, run it where its database is.",
            (error: unknown) => asFailure(error).message,
          );
          if (!why) {
            warn(...(await follower.update()).map(({ error }) => `warning: ${error}`));
            return await task(copyTracker(follower), store, (await follower.copy()).app);
          }
          warn(`note: This command uses ${store.description}, not the remote tracker. ${why}`);
        } finally {
          await follower.remote.close();
        }
      }
      const app = await findApp(store.db, read(["app"]).app);
      return task(storeTracker(store.db, app), store, app);
    });
}
