import { gitHubPullRequests } from "../../../adapters/github/pull-requests.js";
import { tokenApi } from "../../../adapters/github/token-api.js";
import { remoteTracker } from "../../../adapters/opentester/tracker.js";
import { InputError } from "../../../core/contract/errors.js";
import { createFetch } from "../../../runtime/http/fetch.js";
import { DEFAULT_RETRY } from "../../../runtime/retry/retry.js";
import type { GitHubSettings } from "../../../runtime/settings/groups.js";
import type { RemoteTarget } from "../../../runtime/settings/remote-target.js";
import { follow } from "../../../tracker/follow/follower.js";
import type { Db } from "../../../tracker/store/database.js";

const NO_TOKEN =
  "GitHub is not read, so reports whose fix was abandoned or reverted stay off the list. Set GITHUB_TOKEN where opentester-link starts, to a token that can read pull requests and contents.";

/**
 * Follows a remote tracker, which is connected to on first use. Close `remote` at the end.
 * GitHub's settings are read when they are needed, so that a bad one only makes results partial.
 */
export function openFollower(
  target: RemoteTarget,
  openDb: () => Promise<Db>,
  readSettings: () => GitHubSettings,
  hasGitHubApp = false,
) {
  const fetch = createFetch();
  const remote = remoteTracker(target, { fetch });
  function connect() {
    const settings = readSettings();
    if (!settings["github-token"]) throw new InputError(NO_TOKEN);
    const apiUrl = settings["github-api-url"];
    return gitHubPullRequests(tokenApi(settings, fetch, DEFAULT_RETRY), { apiUrl });
  }
  return { ...follow({ openDb, remote, target, github: { connect, hasGitHubApp } }), remote };
}
