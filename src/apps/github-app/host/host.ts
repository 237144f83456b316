import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "pino";
import type { AppCredentials } from "../../../runtime/settings/github-app.js";
import type { ServeSettings } from "../../../runtime/settings/groups.js";
import type { App } from "../../../tracker/store/apps.js";
import type { Metrics } from "../../../tracker/web/metrics.js";
import type { GitHubAppClient } from "../github.js";
import { REGISTERED_PATH, SETUP_PATH } from "../setup/manifest.js";
import type { GitHubJobs } from "../tasks.js";
import { answerDelivery, type ReadBody, type Receiver, WEBHOOK_PATH } from "../webhook.js";
import { createGitHubAppAdmin } from "./admin.js";

type Route = (request: IncomingMessage, response: ServerResponse) => Promise<unknown>;

export type GitHubAppHost = ReturnType<typeof hostGitHubApp>;

/** The GitHub App inside `serve`. Probot is loaded only once there are credentials to start it with. */
export function hostGitHubApp(
  jobs: GitHubJobs,
  settings: ServeSettings,
  { log, metrics, readBody }: { log: Logger; metrics: Metrics; readBody: ReadBody },
) {
  const apiUrl = settings["github-api-url"];
  const receiver: Receiver = { app: undefined, readBody, log };
  let github: GitHubAppClient | undefined;

  async function start(credentials: AppCredentials): Promise<void> {
    const { createProbot } = await import("../github.js");
    const { startGitHubApp } = await import("./start.js");
    const created = await createProbot(credentials, apiUrl);
    await created.load(async (loaded) => {
      github = await startGitHubApp(loaded, jobs, settings, log);
    });
    receiver.app = { webhooks: created.webhooks, secret: credentials.secret };
  }

  const routes = new Map<string, Route>();
  routes.set(WEBHOOK_PATH, async (request, response) => {
    metrics.countDelivery(await answerDelivery(receiver, request, response));
  });

  return {
    start,
    /** By path. */
    routes,
    admin: createGitHubAppAdmin(jobs, settings, () => github),

    /** Opens the manifest flow, and gives its link. */
    async offerSetup(app: App, publicUrl: URL): Promise<string> {
      const { createSetup } = await import("../setup/routes.js");
      const setup = createSetup({ db: jobs.db, app, apiUrl, publicUrl, start });
      const route = getRequestListener(setup.routes.fetch);
      routes.set(SETUP_PATH, route).set(REGISTERED_PATH, route);
      return setup.link;
    },
  };
}
