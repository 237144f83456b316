// Runs `serve` as a GitHub App against the fake GitHub, and sends it signed deliveries.
import { createHmac, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { freshDatabase } from "./database.js";
import { addGitHubApp, installationJson } from "./fake-github-app.js";
import { account, pullJson, repositoryJson, startFakeGitHub } from "./fake-github.js";
import { cliJson, runCli, until } from "./process.js";
import { startServer } from "./server.js";

export const WEBHOOK_PATH = "/api/github/webhooks";

/** The headers and body of a delivery, for any HTTP client. */
export function signedDelivery(secret, { name, payload, id = randomUUID() }) {
  const body = typeof payload === "string" ? payload : JSON.stringify(payload);
  const headers = {
    "content-type": "application/json",
    "x-github-event": name,
    "x-github-delivery": id,
    "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
  };
  return { method: "POST", headers, body };
}

/** A pull request's check runs on its head commit, oldest first. */
export const checksOf = (pull) =>
  (pull.repository.checks ?? []).filter(
    (run) => run.head_sha === pull.sha && run.external_id === String(pull.number),
  );

/**
 * A fake GitHub with an App, and a database. No server runs until `start`, which can be called
 * again after a kill, or twice for two instances.
 */
export async function prepareApp({ database, github, env: moreEnv } = {}) {
  database ??= await freshDatabase();
  github ??= await startFakeGitHub();
  const app = addGitHubApp(github);
  const env = {
    APP_ID: String(app.id),
    PRIVATE_KEY: app.privateKey,
    WEBHOOK_SECRET: app.webhookSecret,
    GITHUB_API_URL: github.url,
    OPENTESTER_LINK_DATABASE: database,
    OPENTESTER_LINK_ENCRYPTION_KEY: "a key that every process of a test shares",
    ...moreEnv,
  };
  const cli = (...words) => cliJson(words, { env });

  /** An event in a repository, as {name, payload, id}. */
  const event = (name, repository, fields) => ({
    name,
    id: randomUUID(),
    payload: {
      installation: { id: app.installationOf(repository.owner)?.id ?? 1 },
      repository: repositoryJson(repository),
      sender: account("maintainer"),
      ...fields,
    },
  });

  return {
    github,
    app,
    database,
    env,
    cli,
    event,
    runCli: (words, more) => runCli(words, { env: { ...env, ...more } }),

    /** A repository on whose owner the App is installed. */
    addRepository(name, fields) {
      const repository = github.addRepository(name, fields);
      app.install(repository.owner);
      return repository;
    },

    /** Binds a name to the database's default app, or to a tracker with `mcpUrl` and `token`. */
    bind: (name, tracker) =>
      cliJson(["repo", "bind", name, ...(tracker ? ["--tracker-url", tracker.mcpUrl] : [])], {
        env: { ...env, OPENTESTER_LINK_TRACKER_TOKEN: tracker?.token },
      }),

    pullEvent: (pull, action = "opened") =>
      event("pull_request", pull.repository, {
        action,
        number: pull.number,
        pull_request: pullJson(pull),
        sender: account(pull.author),
      }),
    commentEvent: (pull, comment) =>
      event("issue_comment", pull.repository, {
        action: "created",
        issue: { number: pull.number, pull_request: {} },
        comment,
        sender: comment.user,
      }),
    installationEvent: (installation, action) => ({
      name: "installation",
      payload: {
        action,
        installation: installationJson(installation),
        sender: account("maintainer"),
      },
    }),

    /** `launch` may be `startTracker`, for a server that also has an agent. */
    async start({ env: more, launch = startServer, ...options } = {}) {
      const server = await launch({ database, env: { ...env, ...more }, ...options });
      return asApp(server, app.webhookSecret);
    },
  };
}

/** Adds to a running server the ways to deliver to it and to watch its queue. */
export function asApp(server, webhookSecret) {
  const webhookUrl = server.url + WEBHOOK_PATH;
  let adminToken;

  async function metrics() {
    adminToken ??= server.createToken(["admin"]);
    const headers = { authorization: `Bearer ${await adminToken}` };
    return (await fetch(`${server.url}/metrics`, { headers })).text();
  }

  /** {waiting, running, failed} */
  async function jobCounts() {
    const lines = (await metrics()).matchAll(/^opentester_link_jobs\{state="(\w+)"\} (\d+)$/gm);
    return Object.fromEntries([...lines].map(([, state, count]) => [state, Number(count)]));
  }

  /** Gives the status of the answer. */
  async function deliver(event) {
    const response = await fetch(webhookUrl, signedDelivery(webhookSecret, event));
    await response.arrayBuffer();
    return response.status;
  }

  /** Waits until no job is waiting or running. */
  function idle(options) {
    let polls = 0;
    async function isIdle() {
      // A scrape costs the server more than most jobs do.
      await sleep(Math.min(20 * ++polls, 200));
      const { waiting, running } = await jobCounts();
      return waiting + running === 0;
    }
    return until(isIdle, { what: "the queue to empty", ...options });
  }

  return {
    ...server,
    webhookUrl,
    metrics,
    jobCounts,
    deliver,
    idle,
    logs: () => server.output.stdout.split("\n").slice(0, -1).map(JSON.parse),

    /** Delivers an event, and waits until the queue is empty. */
    async handle(event) {
      const status = await deliver(event);
      if (status !== 202) throw new Error(`The delivery was answered with ${status}`);
      await idle();
    },
  };
}

/**
 * The short way: a running App whose one owner, `acme/*`, is bound to `tracker` or else to its own
 * database. The result has all of `prepareApp`'s, `repository` (acme/shop) and `server`.
 */
export async function startApp({ tracker, args, launch, ownProcess, ...options } = {}) {
  const world = await prepareApp(options);
  const repository = world.addRepository("acme/shop");
  await world.bind("acme/*", tracker);
  return { ...world, repository, server: await world.start({ args, launch, ownProcess }) };
}
