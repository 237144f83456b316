import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "pino";
import type { AppCredentials } from "../../../runtime/settings/github-app.js";
import type { ServeSettings } from "../../../runtime/settings/groups.js";
import type { Follower } from "../../../tracker/follow/follower.js";
import type { App } from "../../../tracker/store/access/apps.js";
import type { Metrics } from "../../../tracker/web/metrics.js";
import { REGISTERED_PATH, SETUP_PATH } from "../setup/manifest.js";
import type { GitHubJobs } from "../tasks.js";
import { answerDelivery, type ReadBody, type Receiver, WEBHOOK_PATH } from "../webhook.js";
import { createGitHubAppAdmin } from "./admin.js";
import { gitHubPeople, type RunningApp } from "./people.js";

type Route = (request: IncomingMessage, response: ServerResponse) => Promise<unknown>;

export type GitHubAppHost = ReturnType<typeof hostGitHubApp>;

/** The GitHub App inside `serve`. Probot is loaded only once there are credentials to start it with. */
export function hostGitHubApp(
  jobs: GitHubJobs,
  settings: ServeSettings,
  {
    log,
    metrics,
    readBody,
    follower,
  }: { log: Logger; metrics: Metrics; readBody: ReadBody; follower: Follower | undefined },
) {
  const apiUrl = settings["github-api-url"];
  const receiver: Receiver = { app: undefined, readBody, log };
  let running: RunningApp | undefined;

  async function start(credentials: AppCredentials): Promise<void> {
    const { createProbot } = await import("../github.js");
    const { startGitHubApp } = await import("./start.js");
    const created = await createProbot(credentials, apiUrl);
    await created.load(async (loaded) => {
      running = {
        github: await startGitHubApp(loaded, jobs, settings, log, follower),
        credentials,
      };
    });
    receiver.app = { webhooks: created.webhooks, secrets: credentials.secrets };
  }

  const routes = new Map<string, Route>();
  routes.set(WEBHOOK_PATH, async (request, response) => {
    metrics.countDelivery(await answerDelivery(receiver, request, response));
  });

  return {
    start,
    /** By path. */
    routes,
    admin: createGitHubAppAdmin(jobs, settings, () => running?.github),
    people: gitHubPeople(apiUrl, () => running),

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
