import { connectAsApp, unboundRepositories } from "../../github-app/connect.js";
import type { GitHubAppClient } from "../../github-app/github.js";
import type { Settings } from "../../settings/schema.js";
import { NAME } from "../../version.js";
import { attempt, type Check, ok, skipped, warning } from "./check.js";

const [APP, BINDINGS] = ["GitHub App", "Bindings"];

export function checkGitHubApp(
  settings: Pick<Settings, "database" | "github-api-url">,
): Promise<Check[]> {
  const fix =
    "Take APP_ID, PRIVATE_KEY (or PRIVATE_KEY_PATH) and WEBHOOK_SECRET from one App's settings on GitHub.";
  return attempt(APP, fix, async () => {
    const github = await connectAsApp(process.env, settings["github-api-url"]);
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
