import { getOctokit } from "@actions/github";
import { InputError } from "../../core/contract/errors.js";
import type { Fetch } from "../../core/contract/fetch.js";
import type { RetryPolicy } from "../../runtime/retry/retry.js";
import type { GitHubSettings } from "../../runtime/settings/groups.js";
import { type GitHubApi, gitHubApi } from "./api.js";

/** GitHub as the holder of `github-token`. */
export function tokenApi(settings: GitHubSettings, fetch: Fetch, policy: RetryPolicy): GitHubApi {
  const token = settings["github-token"];
  if (!token) {
    throw new InputError(
      "github-token is not set. Set it as an input, or in GITHUB_TOKEN or GH_TOKEN.",
    );
  }
  const baseUrl = settings["github-api-url"];
  return gitHubApi(getOctokit(token, { baseUrl, request: { fetch } }), policy);
}
