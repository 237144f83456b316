// `serve` with a remote tracker: it follows that one, and serves its copy.
import type { Logger } from "pino";
import { asFailure, Failure } from "../../../core/contract/errors.js";
import type { ServeSettings } from "../../../runtime/settings/groups.js";
import type { RemoteTarget } from "../../../runtime/settings/remote-target.js";
import { isLoopback } from "../../../runtime/settings/values.js";
import type { Follower } from "../../../tracker/follow/follower.js";
import type { Db } from "../../../tracker/store/database.js";
import { openFollower } from "../shared/follow.js";

const CHECK_EVERY_MS = 5000;

/** A shell that is set up for this server's clients names the server itself. */
function isThisServer(target: RemoteTarget, settings: ServeSettings): boolean {
  if (!("url" in target)) return false;
  const { origin, hostname, port } = new URL(target.url);
  const publicUrl = settings["public-url"];
  if (publicUrl && new URL(publicUrl).origin === origin) return true;
  return isLoopback(hostname) && Number(port) === settings.port;
}

/** Runs a task with the follower of the remote tracker, if there is one that has only the six tools. */
export async function withFollower(
  db: Db,
  {
    target,
    settings,
    hasGitHubApp,
  }: { target: RemoteTarget | undefined; settings: ServeSettings; hasGitHubApp: boolean },
  task: (follower: Follower | undefined) => Promise<void>,
): Promise<void> {
  if (!target || isThisServer(target, settings)) return task(undefined);
  const follower = openFollower(
    target,
    () => Promise.resolve(db),
    () => settings,
    hasGitHubApp,
  );
  try {
    const isFollowed = await follower.isFollowed().catch((error: unknown) => {
      const { code, fullMessage } = asFailure(error);
      const advice =
        "To serve this database's own apps instead, unset tracker-url and tracker-command.";
      throw new Failure(code, `${fullMessage} ${advice}`);
    });
    await task(isFollowed ? follower : undefined);
  } finally {
    await follower.remote.close();
  }
}

/** Keeps the copy fresh while nobody asks, for the pages and outgoing events. Gives the way to stop. */
export function keepFollowing(follower: Follower, log: Logger): () => void {
  let logged = "[]";
  async function update() {
    const warnings = await follower.update();
    if (JSON.stringify(warnings) === logged) return;
    logged = JSON.stringify(warnings);
    if (warnings.length > 0) log.warn({ warnings }, "The copy of the remote tracker is behind");
    else log.info("The copy of the remote tracker is up to date again");
  }
  void update();
  const timer = setInterval(() => void update(), CHECK_EVERY_MS);
  return () => clearInterval(timer);
}
