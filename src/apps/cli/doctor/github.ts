import * as z from "zod";
import type { GitHubApi } from "../../../adapters/github/api.js";
import { requireGitHubCom } from "../../../adapters/github/pull-requests.js";
import { tokenApi } from "../../../adapters/github/token-api.js";
import { hasCode } from "../../../core/contract/errors.js";
import type { Repository } from "../../../core/contract/pull-request-url.js";
import { createFetch } from "../../../runtime/http/fetch.js";
import { NAME } from "../../../runtime/package.js";
import { DEFAULT_RETRY } from "../../../runtime/retry/retry.js";
import type { GitHubSettings } from "../../../runtime/settings/groups.js";
import type { Environment } from "../../../runtime/settings/read.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import { connectAsApp, unboundRepositories } from "../../github-app/connect.js";
import type { GitHubAppClient } from "../../github-app/github.js";
import { attempt, type Check, ok, skipped, warning } from "./check.js";

const [APP, BINDINGS] = ["GitHub App", "Bindings"];

export function checkGitHubApp(
  settings: Pick<Settings, "database" | "github-api-url">,
  env: Environment,
): Promise<Check[]> {
  const fix =
    "Take APP_ID, PRIVATE_KEY (or PRIVATE_KEY_PATH) and WEBHOOK_SECRET from one App's settings on GitHub.";
  return attempt(APP, fix, async () => {
    const github = await connectAsApp(env, settings["github-api-url"]);
    if (!github) return skipped(APP, 'APP_ID is not set, and "serve --setup" has saved no App.');
    const { login } = await github.self();
    return [ok(APP, `Signed in as ${login}.`), ...(await checkBindings(github, settings.database))];
  });
}

function checkBindings(github: GitHubAppClient, database: string | undefined): Promise<Check[]> {
  const fix = "Check the database setting, and the App's installations on GitHub.";
  return attempt(BINDINGS, fix, async () => {
    const { withExistingStore } = await import("./database.js");
    const names = await withExistingStore(database, (store) =>
      unboundRepositories(store?.db, github),
    );
    if (names.length === 0) return ok(BINDINGS, "No repository is installed but unbound.");
    return names.map((name) =>
      warning(
        BINDINGS,
        `${name} is installed but unbound, so the App ignores it.`,
        `Run: ${NAME} repo bind ${name}`,
      ),
    );
  });
}

const GITHUB = "GitHub";

export function checkGitHub(
  settings: GitHubSettings,
  repository: Repository | undefined,
): Promise<Check[]> {
  const fix =
    "Set GITHUB_TOKEN to a current token, such as that of `gh auth token`, and check github-api-url.";
  return attempt(GITHUB, fix, async () => {
    if (!settings["github-token"] && !repository) {
      return skipped(
        GITHUB,
        "No token in GITHUB_TOKEN or GH_TOKEN. The Action and the App bring their own.",
      );
    }
    requireGitHubCom(settings["github-api-url"]);
    const api = tokenApi(settings, createFetch(), DEFAULT_RETRY);
    const identity = ok(GITHUB, `The token is ${await holder(api)}'s.`);
    return [identity, ...(repository ? await checkRepository(api, repository) : [])];
  });
}

async function holder(api: GitHubApi): Promise<string> {
  const reply = z.object({ login: z.string() });
  try {
    return (
      await api.request({ route: "GET /user", to: "identify the token", needs: "none", reply })
    ).login;
  } catch (error) {
    // GitHub knows such a token, but it has no user.
    if (hasCode(error, "forbidden") && /by integration/i.test(error.message))
      return "a workflow's or an App";
    throw error;
  }
}

function checkRepository(api: GitHubApi, { owner, repo }: Repository): Promise<Check[]> {
  const name = "Repository";
  return attempt(
    name,
    `Check the name, and give the token access to ${owner}/${repo}.`,
    async () => {
      await api.request({
        route: "GET /repos/{owner}/{repo}/pulls",
        parameters: { owner, repo, per_page: 1 },
        to: "list the pull requests",
        needs: "pull-requests: read",
        reply: z.array(z.unknown()),
      });
      return ok(name, `The pull requests of ${owner}/${repo} can be read.`);
    },
  );
}
