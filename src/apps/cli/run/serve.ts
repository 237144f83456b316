import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "pino";
import { Failure, messageOf } from "../../../core/contract/errors.js";
import { checkedFetch } from "../../../runtime/http/checked-fetch.js";
import type { ServeSettings } from "../../../runtime/settings/groups.js";
import type { RemoteTarget } from "../../../runtime/settings/remote-target.js";
import type { Follower } from "../../../tracker/follow/follower.js";
import { type App, findApp } from "../../../tracker/store/access/apps.js";
import type { Store } from "../../../tracker/store/database.js";
import { sqliteFile } from "../../../tracker/store/location.js";
import { sealer } from "../../../tracker/store/sealing.js";
import { keepIndexed } from "../../../tracker/store/search/keep-indexed.js";
import { createWebApp } from "../../../tracker/web/app.js";
import { type Bodies, bodiesInFlight } from "../../../tracker/web/http/bodies.js";
import { createMetrics, type Metrics } from "../../../tracker/web/metrics.js";
import { howToOfferGitHubSignIn } from "../../../tracker/web/pages/sign-in-github.js";
import { welcome } from "../../../tracker/web/welcome.js";
import { findCredentials } from "../../github-app/credentials.js";
import { type GitHubAppHost, hostGitHubApp } from "../../github-app/host/host.js";
import { WEBHOOK_PATH } from "../../github-app/webhook.js";
import { mcpHandler } from "../../mcp/http.js";
import type { Tool } from "../../mcp/tool.js";
import { withStore } from "../shared/connect.js";
import { eachQueue, type Queues, withQueues } from "../shared/queues.js";
import type { Terminal } from "../shared/terminal.js";
import { startBackgroundWork } from "./background.js";
import { openLog } from "./log.js";
import { keepFollowing, withFollower } from "./serve-remote.js";

/** Longer than proxies keep one. With Node's 5 s, a busy server closes one that holds a request. */
const IDLE_CONNECTION_MS = 65_000;

/** Binds first, so that the real port is known before any link is made from it. */
async function listen(host: string, port: number): Promise<{ server: Server; url: URL }> {
  const server = createServer({ keepAliveTimeout: IDLE_CONNECTION_MS }).listen(port, host);
  try {
    await once(server, "listening");
  } catch (error) {
    const message = `Cannot listen: ${messageOf(error)}. Choose another --host or --port.`;
    throw new Failure("unavailable", message);
  }
  const name = ["0.0.0.0", "::"].includes(host) ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  return { server, url: new URL(`http://${name}:${(server.address() as AddressInfo).port}`) };
}

const LAST_REQUESTS_MS = 10_000;

/** Stops listening, and lets the requests in progress finish. */
async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  // A client that keeps its connection busy would otherwise keep the server up.
  server.prependListener("request", (_request, response) => (response.shouldKeepAlive = false));
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const rest = setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_MS);
  await closed;
  clearInterval(idle);
  clearTimeout(rest);
}

interface ServeOptions {
  settings: ServeSettings;
  /** The remote tracker to follow. */
  target: RemoteTarget | undefined;
  optionalTools: Tool[];
  /** Offer the link that registers the GitHub App. */
  setup: boolean;
  terminal: Terminal;
}

interface Serving extends ServeOptions {
  store: Store;
  app: App;
  follower: Follower | undefined;
  queues: Queues;
  metrics: Metrics;
  githubApp: GitHubAppHost;
  bodies: Bodies;
  log: Logger;
}

/** Runs until SIGINT or SIGTERM. Logs go to stdout as JSON; words for people go to stderr. */
export function serve(options: ServeOptions): Promise<void> {
  const { settings, terminal } = options;
  const credentials = findCredentials(terminal.env);
  async function run(store: Store, follower: Follower | undefined, queues: Queues): Promise<void> {
    const app = follower ? (await follower.copy()).app : await findApp(store.db, settings.app);
    const metrics = createMetrics(store.db, eachQueue(queues), app.id);
    const log = openLog(terminal, settings["log-level"], metrics.countDroppedLine);
    const bodies = bodiesInFlight();
    const githubApp = hostGitHubApp(queues.github, settings, {
      log,
      metrics,
      follower,
      readBody: bodies.read,
    });
    const stopped = terminal.interrupted();
    if (credentials) await githubApp.start(credentials);
    await startBackgroundWork(queues, settings, log);
    const serving = { ...options, store, app, follower, queues, metrics, githubApp, bodies, log };
    const stopFollowing = follower && keepFollowing(follower, log);
    await keepIndexed(store.db, log, () => answerUntil(stopped, serving)).finally(stopFollowing);
  }
  return withStore(settings, (store) =>
    withFollower(store.db, { ...options, hasGitHubApp: !!credentials }, (follower) =>
      withQueues(store, settings, (queues) => run(store, follower, queues)),
    ),
  );
}

async function answerUntil(stopped: Promise<unknown>, serving: Serving): Promise<void> {
  const { settings, optionalTools, store, app, follower, queues, metrics, githubApp, log } =
    serving;
  const { db, description } = store;
  const { server, url } = await listen(settings.host, settings.port);
  try {
    const publicUrl = new URL(settings["public-url"] ?? url);
    const web = createWebApp({
      db,
      follower,
      databaseFile: sqliteFile(settings.database),
      log,
      publicUrl,
      trustProxy: settings["trust-proxy"],
      mcp: mcpHandler({ db, follower, optionalTools, readOnly: settings["read-only"] }),
      sealer: sealer(settings["encryption-key"]),
      fetchPublic: checkedFetch({ owner: "The client" }),
      bodies: serving.bodies,
      webhookJobs: queues.webhooks,
      githubApiUrl: settings["github-api-url"],
      githubAppAdmin: githubApp.admin,
      githubPeople: githubApp.people,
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
    const following = follower
      ? [`Following the remote tracker, ${follower.remote.description}, as the app ${app.name}.`]
      : [];
    const lines = [...following, ...(await welcome(db, app, publicUrl)), ...aboutGitHubApp];
    serving.terminal.warn(...lines, `Listening on ${url.origin}, with ${description}`);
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
    return [
      `GitHub App's webhook: ${new URL(WEBHOOK_PATH, publicUrl).href}`,
      ...(githubApp.people.isOffered ? [] : [howToOfferGitHubSignIn(publicUrl)]),
      ...(setup ? ["The GitHub App is set up already, so --setup does nothing."] : []),
    ];
  }
  if (!setup) return ["GitHub App: not set up. To register one, add --setup."];
  return [
    `Register the GitHub App (this link works once): ${await githubApp.offerSetup(app, publicUrl)}`,
  ];
}
