import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  withStore
} from "./chunk-3LGLU565.js";
import {
  storeTracker
} from "./chunk-L74QT7TO.js";
import {
  DEFAULT_APP,
  findApp
} from "./chunk-6UKX2MYP.js";
import {
  remoteTarget
} from "./chunk-VOIDLRSP.js";
import {
  addSettings
} from "./chunk-QXLJJMYG.js";
import {
  GITHUB_SETTINGS,
  REMOTE_SETTINGS,
  STORE_SETTINGS
} from "./chunk-OLT5ELYI.js";
import {
  asFailure
} from "./chunk-WOOIL2WA.js";

// src/apps/cli/shared/app-settings.ts
function targetToFollow(read, { terminal }) {
  const {
    app,
    "tracker-url": url,
    "tracker-command": command
  } = read(["app", "tracker-url", "tracker-command"]);
  const isNamed = app === DEFAULT_APP && (url ?? command);
  return isNamed ? remoteTarget(read(REMOTE_SETTINGS), terminal.env) : void 0;
}
function addAppSettings(command, others = []) {
  const read = addSettings(command, [...STORE_SETTINGS, ...REMOTE_SETTINGS, ...others]);
  return () => ({
    ...read([...STORE_SETTINGS, ...others]),
    target: targetToFollow(read, command),
    warn: command.terminal.warn
  });
}
var RECORD_SETTINGS = [...STORE_SETTINGS, ...REMOTE_SETTINGS, ...GITHUB_SETTINGS];
function addRecordSettings(command) {
  const { warn } = command.terminal;
  const read = addSettings(command, RECORD_SETTINGS);
  return (task) => withStore(read(["database"]), async (store) => {
    const target = targetToFollow(read, command);
    if (target) {
      const { openFollower } = await import("./follow-5LRGRM46.js");
      const { copyTracker } = await import("./tracker-B6TB3KOB.js");
      const follower = openFollower(
        target,
        () => Promise.resolve(store.db),
        () => read(GITHUB_SETTINGS)
      );
      try {
        const why = await follower.isFollowed().then(
          (isFollowed) => isFollowed ? "" : "To reach that one's reports, run it where its database is.",
          (error) => asFailure(error).message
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

export {
  targetToFollow,
  addAppSettings,
  RECORD_SETTINGS,
  addRecordSettings
};
