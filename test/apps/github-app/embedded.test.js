import { pino } from "pino";
import { createNodeMiddleware, Probot } from "probot";
import { openGitHubApp } from "../../../src/apps/github-app/host/index.js";
import { urlOf } from "../../support/fake-github.js";
import { signedDelivery, WEBHOOK_PATH } from "../../support/github-app.js";
import { serveOnLoopback } from "../../support/loopback.js";
import { until } from "../../support/process.js";
import { lastCheck, newWorld } from "./world.js";

test("in a Probot with its defaults, the App links, and comments once despite a 502", async () => {
  const { app, github, database, env, tracker, ...world } = await newWorld();
  const repository = world.addRepository("acme/shop");
  await world.bind("acme/shop", tracker);
  const link = await openGitHubApp({
    database,
    "encryption-key": env.OPENTESTER_LINK_ENCRYPTION_KEY,
  });
  const probot = new Probot({
    appId: app.id,
    privateKey: app.privateKey,
    secret: app.webhookSecret,
    baseUrl: github.url,
    log: pino({ level: "silent" }),
  });
  const url = await serveOnLoopback(await createNodeMiddleware(link.app, { probot }));

  // Merged too long ago for the start-up sweep, so that only the delivery can link it.
  const longAgo = new Date(0).toISOString();
  const fields = { state: "closed", mergedAt: longAgo, updatedAt: longAgo };
  const { pull, record } = world.named(repository, fields);
  github.fail(/^POST .*comments$/, { after: true });
  const delivery = signedDelivery(app.webhookSecret, world.pullEvent(pull));
  expect((await fetch(url + WEBHOOK_PATH, delivery)).ok).toBe(true);
  await until(() => lastCheck(pull)).finally(link.close);
  expect([record.pullRequestUrl, pull.comments.length]).toEqual([urlOf(pull), 1]);
});

test.each([undefined, "", "development"])(
  "it refuses to start with the secret %j",
  async (secret) => {
    const { app, github, database } = await newWorld();
    const link = await openGitHubApp({ database });
    const { id: appId, privateKey } = app;
    const probot = new Probot({ appId, privateKey, secret, baseUrl: github.url });
    await expect(createNodeMiddleware(link.app, { probot }).finally(link.close)).rejects.toThrow(
      "Set WEBHOOK_SECRET",
    );
  },
);
