import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "pino";
import { findCredentials } from "../github-app/credentials.js";
import { type GitHubAppHost, hostGitHubApp } from "../github-app/host.js";
import { WEBHOOK_PATH } from "../github-app/webhook.js";
import { keepIndexed } from "../jobs/keep-indexed.js";
import { createMetrics, type Metrics } from "../jobs/metrics.js";
import { mcpHandler } from "../mcp/http.js";
import type { Tool } from "../mcp/tool.js";
import type { ServeSettings } from "../settings/groups.js";
import type { App } from "../store/apps.js";
import type { Store } from "../store/database.js";
import { sqliteFile } from "../store/location.js";
import { createWebApp } from "../web/app.js";
import { type Bodies, bodiesInFlight } from "../web/bodies.js";
import { welcome } from "../web/welcome.js";
import { startBackgroundWork } from "./background.js";
import { withApp } from "./connect.js";
import { listen, stopListening } from "./listen.js";
import { openLog } from "./log.js";
import { warn } from "./output.js";
import { eachQueue, type Queues, withQueues } from "./queues.js";

interface ServeOptions {
  settings: ServeSettings;
  optionalTools: Tool[];
  /** Offer the link that registers the GitHub App. */
  setup: boolean;
}

interface Serving extends ServeOptions {
  store: Store;
  app: App;
  queues: Queues;
  metrics: Metrics;
  githubApp: GitHubAppHost;
  bodies: Bodies;
  log: Logger;
}

/** Runs until SIGINT or SIGTERM. Logs go to stdout as JSON; words for people go to stderr. */
export function serve(options: ServeOptions): Promise<void> {
  const { settings } = options;
  // On a large machine V8 lets its heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  const credentials = findCredentials(process.env);
  async function run(store: Store, app: App, queues: Queues): Promise<void> {
    const metrics = createMetrics(store.db, eachQueue(queues), app.id);
    const log = openLog(settings["log-level"], metrics.countDroppedLine);
    const bodies = bodiesInFlight();
    const githubApp = hostGitHubApp(queues.github, settings, {
      log,
      metrics,
      readBody: bodies.read,
    });
    const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    if (credentials) await githubApp.start(credentials);
    await startBackgroundWork(queues, settings, log);
    const serving = { ...options, store, app, queues, metrics, githubApp, bodies, log };
    await keepIndexed(store.db, log, () => answerUntil(stopped, serving));
  }
  return withApp(settings, (store, app) =>
    withQueues(store, (queues) => run(store, app, queues), settings),
  );
}

async function answerUntil(stopped: Promise<unknown>, serving: Serving): Promise<void> {
  const { settings, optionalTools, store, app, queues, metrics, githubApp, log } = serving;
  const { db, description } = store;
  const { server, url } = await listen(settings.host, settings.port);
  try {
    const publicUrl = new URL(settings["public-url"] ?? url);
    const web = createWebApp({
      db,
      databaseFile: sqliteFile(settings.database),
      log,
      publicUrl,
      trustProxy: settings["trust-proxy"],
      mounts: { "/mcp": mcpHandler({ db, optionalTools, readOnly: settings["read-only"] }) },
      bodies: serving.bodies,
      githubAppAdmin: githubApp.admin,
    });
    const handle = getRequestListener(web.fetch);
    const scrape = getRequestListener(metrics.answer);
    server.on("request", (request, response) => {
      // These routes are guarded by a signature or a secret, and so answer to any Host.
      const [path = ""] = (request.url ?? "").split("?", 1);
      const route = path === "/metrics" ? scrape : githubApp.routes.get(path);
      void (route ?? handle)(request, response);
    });
    const aboutGitHubApp = await introduceGitHubApp(serving, publicUrl);
    const lines = [...(await welcome(db, app, publicUrl)), ...aboutGitHubApp];
    warn(...lines, `Listening on ${url.origin}, with ${description}`);
    await stopped;
    log.info("Stopping, once the running jobs are done");
    // GitHub does not deliver twice, so deliveries are taken for as long as we are here.
    await Promise.all(eachQueue(queues).map((jobs) => jobs.drain()));
  } finally {
    await stopListening(server);
  }
}

async function introduceGitHubApp(
  { githubApp, app, setup }: Serving,
  publicUrl: URL,
): Promise<string[]> {
  if (githubApp.admin.running) {
    const webhook = `GitHub App's webhook: ${new URL(WEBHOOK_PATH, publicUrl).href}`;
    return setup
      ? [webhook, "The GitHub App is set up already, so --setup does nothing."]
      : [webhook];
  }
  if (!setup) return ["GitHub App: not set up. To register one, add --setup."];
  return [
    `Register the GitHub App (this link works once): ${await githubApp.offerSetup(app, publicUrl)}`,
  ];
}
