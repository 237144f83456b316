import { gitHubApi } from "../../../adapters/github/api.js";
import { signedInUser, userToken, writableBy } from "../../../adapters/github/people.js";
import { asFailure, Failure } from "../../../core/contract/errors.js";
import { createFetch } from "../../../runtime/http/fetch.js";
import { DEFAULT_RETRY } from "../../../runtime/retry/retry.js";
import type { AppCredentials } from "../../../runtime/settings/github-app.js";
import type { GitHubPeople } from "../../../tracker/web/http/options.js";
import type { GitHubAppClient } from "../github.js";
import { siteOf } from "../setup/manifest.js";

export interface RunningApp {
  github: GitHubAppClient;
  credentials: AppCredentials;
}

/** Sign in with GitHub. A user's token serves once, and is not kept: rechecks are the App's. */
export function gitHubPeople(apiUrl: string, running: () => RunningApp | undefined): GitHubPeople {
  const [site, fetch] = [siteOf(apiUrl), createFetch()];
  const loadProbot = () => import("../github.js");

  function client() {
    const { client } = running()?.credentials ?? {};
    if (client) return client;
    throw new Failure("not_found", "Sign in with GitHub is not set up here. Use a token.");
  }

  return {
    get isOffered() {
      return running()?.credentials.client !== undefined;
    },

    signInUrl({ callback, state, challenge }) {
      const query = { client_id: client().id, redirect_uri: callback, state };
      const pkce = { code_challenge: challenge, code_challenge_method: "S256" };
      return `${site}/login/oauth/authorize?${new URLSearchParams({ ...query, ...pkce }).toString()}`;
    },

    async identify({ callback, code, verifier }) {
      const { id, secret } = client();
      const token = await userToken(fetch, site, {
        client_id: id,
        client_secret: secret,
        code,
        code_verifier: verifier,
        redirect_uri: callback,
      });
      const { PlainOctokit } = await loadProbot();
      const octokit = new PlainOctokit({ auth: { token }, baseUrl: apiUrl, request: { fetch } });
      return signedInUser(gitHubApi(octokit, DEFAULT_RETRY, "App"));
    },

    async recheck(userId, { installationId, ...repository }) {
      const { github } = running() ?? {};
      try {
        if (!github) throw new Failure("unavailable", "This instance lacks the App's credentials.");
        const live = await writableBy(github.asInstallation(installationId), userId, repository);
        return live && { ...live, installationId };
      } catch (error) {
        if (error instanceof (await loadProbot()).NotInstalled) return undefined;
        // Not knowing is no reason to end someone's grants, nor to let them in.
        const message = `A person's permission could not be checked. ${asFailure(error).message}`;
        throw new Failure("unavailable", message);
      }
    },
  };
}
