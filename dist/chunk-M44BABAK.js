import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  follow
} from "./chunk-4T2HXQNR.js";
import {
  gitHubPullRequests
} from "./chunk-RKECKW6J.js";
import {
  remoteTracker
} from "./chunk-45PFG3MB.js";
import {
  createFetch
} from "./chunk-I3HBJN7S.js";
import {
  tokenApi
} from "./chunk-VMSNUR4U.js";
import {
  DEFAULT_RETRY
} from "./chunk-XI3PSGCP.js";
import {
  InputError
} from "./chunk-WOOIL2WA.js";

// src/apps/cli/shared/follow.ts
var NO_TOKEN = "GitHub is not read, so reports whose fix was abandoned or reverted stay off the list. Set GITHUB_TOKEN where opentester-link starts, to a token that can read pull requests and contents.";
function openFollower(target, openDb, readSettings, hasGitHubApp = false) {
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

export {
  openFollower
};
