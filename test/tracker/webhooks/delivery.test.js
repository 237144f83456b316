import { createHmac } from "node:crypto";
import { sealer } from "../../../src/tracker/store/sealing.js";
import { deliveryHandler } from "../../../src/tracker/webhooks/delivery.js";
import { runCli, until } from "../../support/process.js";
import { startServer } from "../../support/server.js";
import { fileWith, freshTracker } from "../import/support.js";
import { lifeOf } from "../store/life.js";
import { startSite } from "../web/site.js";
import { startReceiver } from "./receiver.js";

const env = { OPENTESTER_LINK_ENCRYPTION_KEY: "a key that every process of a test shares" };
const PULL_REQUEST = "https://github.com/acme/shop/pull/12";

const webhookCommand =
  (database, app) =>
  async (args, { env: more, input } = {}) => {
    const words = ["webhook", ...args, "--database", database, "--app", app, "--json"];
    const result = await runCli(words, { env: { ...env, ...more }, input });
    return result.code === 0 ? JSON.parse(result.stdout) : result;
  };

const PAGE = "/admin/webhooks";

let site;
beforeAll(async () => (site = await startSite({ env, args: ["--job-attempts", "2"] })));

/** A new app on the shared server, with a webhook to a new receiver. */
async function hooked(events, answer) {
  const [app, receiver] = [await site.newApp(), await startReceiver(answer)];
  const webhook = webhookCommand(site.database, app.name);
  const added = await webhook(["add", receiver.url, "--name", "Ours", "--event", ...events]);
  return { app, receiver, webhook, ...added };
}

const statesOf = async (webhookId) =>
  site.db
    .selectFrom("webhookDeliveries")
    .select(["state", "attempts"])
    .where("webhookId", "=", webhookId)
    .execute();
const allAre = (webhookId, state) =>
  until(async () => {
    const rows = await statesOf(webhookId);
    return rows.length > 0 && rows.every((row) => row.state === state) && rows;
  });

test("the asked events of one app are sent, signed as Standard Webhooks specifies", async () => {
  const events = ["feedback.confirmed", "feedback.fixed", "feedback.reopened"];
  const { app, receiver, id, secret } = await hooked([
    ...events,
    "change_request.created,change_request.in_review",
  ]);
  const other = await site.newApp();
  await other.changeRequest([await other.report()]);
  const report = await app.report({ title: "초안 is lost" });
  for (const status of ["confirmed", "fixed", "open"]) {
    await app.tracker.setFeedbackStatus({ issueId: report.id, status });
  }
  const { id: changeRequestId } = await app.changeRequest([report]);
  await app.tracker.attachPullRequest({ changeRequestId, url: PULL_REQUEST });

  const requests = await receiver.received(5);
  expect(await allAre(id, "delivered")).toHaveLength(5);
  const aboutReport = { app: app.name, issueId: report.id, title: "초안 is lost" };
  const bodies = requests.map(({ json }) => json).sort((a, b) => a.data.sequence - b.data.sequence);
  expect(bodies).toMatchObject([
    ...events.map((type) => ({ type, data: aboutReport })),
    { type: "change_request.created", data: { changeRequestId, issueIds: [report.id] } },
    { type: "change_request.in_review", data: { changeRequestId, pullRequestUrl: PULL_REQUEST } },
  ]);
  const key = Buffer.from(/^whsec_(.+)/.exec(secret)[1], "base64");
  for (const { headers, body } of requests) {
    const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
    expect(headers["webhook-signature"]).toBe(
      `v1,${createHmac("sha256", key).update(signed).digest("base64")}`,
    );
  }
  expect(new Set(requests.map(({ headers }) => headers["webhook-id"])).size).toBe(5);
});

test("each later stage of a change request is an event", async () => {
  const stages = ["abandoned", "merged", "released", "reverted", "withdrawn"];
  const { app, receiver } = await hooked(stages.map((stage) => `change_request.${stage}`));
  const life = lifeOf(app);
  const references = [await life.file(await app.report())];
  for (const state of ["open", "closed", "open", "merged"])
    await life.record(1, state, { references });
  await life.release(1, [1]);
  await life.record(2, "merged", { reverts: [1] });
  const unwanted = await app.changeRequest([await app.report()]);
  await app.tracker.updateChangeRequest({ changeRequestId: unwanted.id, withdraw: true });
  const bodies = (await receiver.received(5)).map(({ json }) => json);
  bodies.sort((a, b) => a.data.sequence - b.data.sequence);
  expect(bodies.map(({ type }) => type.split(".")[1])).toEqual(stages);
  expect(bodies[2].data).toMatchObject({ changeRequestId: references[0], version: "1.0" });
});

test("Slack gets a message and GitHub only IDs, and no address or token is shown again", async () => {
  const [app, receiver] = [await site.newApp(), await startReceiver()];
  const webhook = webhookCommand(site.database, app.name);
  const add = (format) => ["add", "-", "--event", "feedback.created", "--format", format];
  const dispatches = `${receiver.origin}/repos/acme/shop/dispatches`;
  await webhook(add("slack"), { input: `${receiver.url}\n` });
  await webhook(add("github-dispatch"), { input: dispatches, env: { GITHUB_TOKEN: "ghp_hidden" } });
  const { id: issueId } = await app.report({ title: "<!channel> crash" });

  const [dispatch, slack] = (await receiver.received(2)).toSorted((a, b) =>
    a.path.localeCompare(b.path),
  );
  expect(slack.json.text).toContain("New report: &lt;!channel&gt; crash");
  expect(dispatch.headers.authorization).toBe("Bearer ghp_hidden");
  expect(dispatch.json).toEqual({
    event_type: "feedback.created",
    client_payload: { deliveryId: expect.any(String), issueId },
  });
  const shown = [
    JSON.stringify(await webhook(["list"])),
    (await (await app.signIn("admin")).open("/admin/webhooks")).html,
    (await runCli(["export", "--database", site.database])).stdout,
    site.output.stdout,
  ];
  for (const text of shown) expect(text).not.toMatch(/secret-path|ghp_hidden|whsec_|dispatches/);
});

test("a failed delivery keeps its ID, and Retry sends it even from a page that is out of date", async () => {
  const { app, receiver, webhook, id } = await hooked(["feedback.created"], 500);
  await app.report();
  expect(await allAre(id, "failed")).toEqual([{ state: "failed", attempts: 2 }]);
  expect((await webhook(["list"])).webhooks).toMatchObject([{ id, pending: 0, failed: 1 }]);
  const page = await (await app.signIn("admin")).open(PAGE);
  expect(page.text).toContain("HTTP 500");
  const retry = `${PAGE}/retry`;

  const stranger = await (await site.newApp()).signIn("admin");
  const { csrf } = (await stranger.open(PAGE)).fields("/sign-out");
  await stranger.post(retry, { ...page.fields(retry), csrf });
  for (const action of ["test", "enable", "remove"])
    await stranger.post(`${PAGE}/${action}`, { id, csrf });
  expect((await (await app.signIn("feedback:read")).open(PAGE)).status).toBe(403);
  expect(await statesOf(id)).toEqual([{ state: "failed", attempts: 2 }]);

  await page.submit(retry);
  expect(await allAre(id, "failed")).toEqual([{ state: "failed", attempts: 4 }]);
  receiver.answer = 200;
  await Promise.all([page.submit(retry), page.submit(retry)]);
  await allAre(id, "delivered");
  expect((await page.submit(retry)).text).toContain("Nothing was left to retry");
  const ids = receiver.requests.map(({ headers }) => headers["webhook-id"]);
  expect(ids).toEqual(Array(5).fill(ids[0]));
});

test("the waits between ten attempts grow, and add up to three days", async () => {
  const { app, receiver } = await hooked(["feedback.created"], 500);
  await app.report();
  const deliveryId = (await receiver.received(1))[0].headers["webhook-id"];
  const handler = deliveryHandler(site.db, sealer(env.OPENTESTER_LINK_ENCRYPTION_KEY), () => {});
  const hours = [];
  for (let attempts = 0; attempts < 9; attempts++) {
    const run = { job: { attempts }, willRetry: () => true, waitFor: (call) => call };
    hours.push(
      (await handler.run({ deliveryId }, run).catch((error) => error)).retryAfterMs / 3_600_000,
    );
  }
  expect(hours.slice(0, 8)).toEqual(hours.slice(0, 8).toSorted((a, b) => a - b));
  expect(Math.floor(hours.reduce((sum, wait) => sum + wait) / 24)).toBe(3);
});

test.each([
  ["standard", 410, "private words", "wants no more events"],
  ["slack", 410, "channel_is_archived", "(channel_is_archived)"],
  ["slack", 403, "action_prohibited", "(action_prohibited)"],
  ["slack", 404, "<p>private words</p>", "HTTP 404 (no reason)"],
])(
  "a %s webhook that gets %d is disabled, and loses nothing",
  async (format, status, body, reason) => {
    const { app, receiver, webhook, id } = await hooked(
      ["feedback.created", "--format", format],
      (response) => response.writeHead(status).end(body),
    );
    await app.report();
    await until(async () => (await statesOf(id))[0]?.attempts === 1);
    await app.report();
    const hasNoJob = async () =>
      (await runCli(["jobs", "list", "--database", site.database])).stdout.includes(id) === false;
    const queued = site.db
      .selectFrom("webhookDeliveries")
      .select("id")
      .where("webhookId", "=", id)
      .where("queued", "=", 1);
    await until(async () => (await queued.execute()).length === 2 && hasNoJob());
    expect(receiver.requests).toHaveLength(1);
    const page = await (await app.signIn("admin")).open(PAGE);
    expect(page.text).toContain(reason);
    expect(page.text).toContain("Disabled2 pending");
    expect(page.text).not.toContain("private words");

    receiver.answer = 200;
    await (format === "slack" ? page.submit(`${PAGE}/enable`) : webhook(["enable", id]));
    expect(await allAre(id, "delivered")).toHaveLength(2);
  },
);

test("a message that Slack cannot read fails at once, and the next is sent", async () => {
  const { app, receiver, id } = await hooked(
    ["feedback.created", "--format", "slack"],
    (response) => response.writeHead(400).end("invalid_payload"),
  );
  await app.report();
  expect(await allAre(id, "failed")).toEqual([{ state: "failed", attempts: 1 }]);
  expect((await (await app.signIn("admin")).open(PAGE)).text).toContain("(invalid_payload)");
  await app.report();
  await receiver.received(2);
});

test("one of several apps adds no webhook on loopback, and the page's command names that app", async () => {
  const [app, receiver] = [await site.newApp(), await startReceiver()];
  const page = await (await app.signIn("admin")).open(PAGE);
  const refused = await page.submit(PAGE, {
    url: receiver.url,
    format: "slack",
    event: "feedback.created",
  });
  expect(refused.text).toMatch(/only its operator.*Nowhere yet/);
  expect(page.text).toMatch(new RegExp(`webhook add .* --database .+ --app ${app.name}`));
});

test("receivers that hang delay no other, and a removed webhook gets no more", async () => {
  const held = [];
  const { app, receiver, webhook, id } = await hooked(["feedback.created"], (one) =>
    held.push(one),
  );
  const healthy = await startReceiver();
  for (const { url } of [receiver, healthy])
    await webhook(["add", url, "--event", "feedback.created"]);
  for (let n = 0; n < 30; n++) await app.report();
  await healthy.received(30);
  // Not one attempt at the hanging receiver has ended yet.
  expect(await statesOf(id)).toEqual(Array(30).fill({ state: "pending", attempts: 0 }));

  await webhook(["remove", id]);
  expect(await statesOf(id)).toEqual([]);
  receiver.answer = 200;
  for (const response of held) response.end();
});

test("webhook test tells how it went, and follows no redirect", async () => {
  const { receiver, webhook, id } = await hooked(["feedback.fixed"], (response) =>
    response.writeHead(200).write("endless"),
  );
  expect(await webhook(["test", id])).toEqual({ id, delivered: true });
  receiver.answer = (response) => response.writeHead(307, { location: "/elsewhere" }).end();
  expect(await webhook(["test", id])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("never followed"),
  });
  expect(receiver.requests.map(({ path, json }) => `${path} ${json.type}`)).toEqual(
    Array(2).fill("/secret-path webhook.test"),
  );
  const withOtherKey = await webhook(["test", id], {
    env: { OPENTESTER_LINK_ENCRYPTION_KEY: "x".repeat(32) },
  });
  expect(withOtherKey.stderr).toContain("webhook was encrypted with another key");
});

test.each([
  [
    ["https://hooks.invalid/key", "--event", "feedback.deleted"],
    "must be one of: feedback.created",
  ],
  [["https://user:key@hooks.invalid/", "--event", "feedback.fixed"], "without a user name"],
  [
    [
      "https://hooks.invalid/repos/a/key/dispatches",
      "--event",
      "feedback.fixed",
      "--format",
      "github-dispatch",
    ],
    "https://api.github.com/repos/OWNER/REPO/dispatches",
  ],
])("webhook add %j is refused", async (args, message) => {
  const { code, stderr } = await webhookCommand(site.database, "default")(["add", ...args]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain("key");
});

test("events outlast a stopped server, a crash and a restore, and an import is one event", async () => {
  const receiver = await startReceiver(() => {});
  const first = await freshTracker();
  await first.json("feedback", "add", "--title", "Before the webhook");
  await webhookCommand(
    first.database,
    "default",
  )(["add", receiver.url, "--event", "feedback.created"]);
  await first.import(`title\n${"Imported\n".repeat(300)}`);
  const crashing = await startServer({ database: first.database, env, ownProcess: true });
  await receiver.received(1);
  await crashing.stop("SIGKILL");
  await first.json("feedback", "add", "--title", "While it was down");

  const second = await freshTracker();
  const { stdout, stderr } = await first.run(["export"]);
  expect(stderr).toMatch(/1 webhook stay encrypted/);
  await second.json("restore", fileWith(stdout));
  receiver.answer = 200;
  await Promise.all([1, 2].map(() => startServer({ database: second.database, env })));
  const states = () =>
    second.inStore((db) => db.selectFrom("webhookDeliveries").select("state").execute());
  await receiver.received(3);
  await until(async () => (await states()).every(({ state }) => state === "delivered"));

  expect(await states()).toHaveLength(2);
  const [lost, ...sent] = receiver.requests;
  expect(lost.json).toMatchObject({ type: "feedback.imported", data: { count: 300 } });
  const idOf = ({ headers }) => headers["webhook-id"];
  expect(
    sent.map((one) => (idOf(one) === idOf(lost) ? "again" : one.json.data.title)).sort(),
  ).toEqual(["While it was down", "again"]);
});

test("after a restore an event that was sent has the same ID, and a new event has its own", async () => {
  const receiver = await startReceiver();
  const [first, second] = [await freshTracker(), await freshTracker()];
  await webhookCommand(
    first.database,
    "default",
  )(["add", receiver.url, "--event", "feedback.created"]);
  await first.json("feedback", "add", "--title", "In the backup");
  await second.json("restore", fileWith((await first.run(["export"])).stdout));
  for (const [n, tracker] of [first, second].entries()) {
    await tracker.json("feedback", "add", "--title", `Only in ${n}`);
    await startServer({ database: tracker.database, env });
  }
  const idsOf = (requests) => new Set(requests.map(({ headers }) => headers["webhook-id"]));
  const requests = await receiver.received(4);
  expect(idsOf(requests.filter(({ json }) => json.data.title === "In the backup")).size).toBe(1);
  expect(idsOf(requests).size).toBe(3);
});
