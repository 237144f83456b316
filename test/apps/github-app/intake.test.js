import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { readAppCredentials } from "../../../src/runtime/settings/github-app.js";
import { signedDelivery, startApp } from "../../support/github-app.js";
import { until } from "../../support/process.js";
import { scratchFolder } from "../../support/scratch.js";

const MEGABYTE = Buffer.alloc(1024 * 1024, " ");

let world;
let server;
const waiting = async () => (await server.jobCounts()).waiting;
const newPull = (fields) => world.github.addPull(world.repository, fields);
const sign = (event) => signedDelivery(world.app.webhookSecret, event);

beforeAll(async () => {
  world = await startApp({ args: ["--workers", "0", "--log-level", "debug"] });
  server = world.server;
});

test("a delivery is on disk when it is answered, and a burst is one job", async () => {
  const [pull, before, requests] = [newPull(), await waiting(), world.github.requests.length];
  const events = ["opened", "edited", "synchronize"].map((action) => world.pullEvent(pull, action));
  expect(await Promise.all(events.map(server.deliver))).toEqual([202, 202, 202]);
  expect(await waiting()).toBe(before + 1);
  expect((await world.cli("jobs", "list")).jobs).toContainEqual(
    expect.objectContaining({ state: "waiting", subject: `acme/shop#${pull.number}` }),
  );
  expect(world.github.requests).toHaveLength(requests);
});

test("a wrong, default, short or missing signature is refused", async () => {
  const [event, before] = [world.pullEvent(newPull()), await waiting()];
  const unsigned = sign(event);
  delete unsigned.headers["x-hub-signature-256"];
  const changed = { ...sign(event), body: `${sign(event).body} ` };
  const cut = sign(event);
  cut.headers["x-hub-signature-256"] = cut.headers["x-hub-signature-256"].slice(0, -2);
  const others = ["development", ""].map((secret) => signedDelivery(secret, event));
  for (const delivery of [...others, unsigned, changed, cut]) {
    const response = await fetch(server.webhookUrl, delivery);
    expect(response.status).toBe(401);
    expect((await response.json()).error.message).toContain("WEBHOOK_SECRET");
  }
  expect(await waiting()).toBe(before);
});

test("what is not an App's delivery gets a 400 that says so", async () => {
  const { payload } = world.pullEvent(newPull());
  const answers = [
    await fetch(server.webhookUrl),
    await fetch(server.webhookUrl, sign({ name: "pull_request", payload: "payload=%7B" })),
    await fetch(server.webhookUrl, sign({ name: "pull_request", payload: "null" })),
    await fetch(
      server.webhookUrl,
      sign({ name: "pull_request", payload: { ...payload, installation: undefined } }),
    ),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 400]);
  expect((await answers[1].json()).error.message).toContain("application/json");
  expect((await answers[3].json()).error.message).toContain("installation");
});

test("a body of 2 MB is taken, and one over 25 MB is refused before it ends", async () => {
  const large = world.pullEvent(newPull({ body: "é".repeat(1024 * 1024) }));
  expect(await server.deliver(large)).toBe(202);

  const { headers } = sign(large);
  const declared = request(server.webhookUrl, {
    method: "POST",
    headers: { ...headers, "content-length": 26 * MEGABYTE.length },
  });
  declared.flushHeaders();
  const chunked = request(server.webhookUrl, { method: "POST", headers });
  for (let count = 0; count < 26; count++) chunked.write(MEGABYTE);
  const answers = await Promise.all([declared, chunked].map((sent) => once(sent, "response")));
  expect(answers.map(([{ statusCode }]) => statusCode)).toEqual([413, 413]);
  for (const sent of [declared, chunked]) sent.on("error", () => {}).destroy();
});

test("a stranger's installation, an issue and other events leave no job", async () => {
  const theirs = world.addRepository("stranger/shop");
  const pull = world.github.addPull(theirs);
  const before = await waiting();
  const events = [
    world.installationEvent(world.app.installationOf(theirs.owner), "created"),
    world.pullEvent(pull),
    world.commentEvent(pull, world.github.addComment(pull, "stranger", "/opentester link")),
    world.event("merge_group", theirs, {
      action: "checks_requested",
      merge_group: { head_sha: "a" },
    }),
    world.event("issue_comment", world.repository, { action: "created", issue: { number: 999 } }),
    world.pullEvent(newPull(), "labeled"),
    { name: "ping", payload: { zen: "Keep it logically awesome." } },
    { name: "an_event_of_the_future", payload: {} },
  ];
  for (const event of events) expect(await server.deliver(event)).toBe(202);
  expect(await waiting()).toBe(before);
});

test("GitHub's own example payloads are all taken", async () => {
  const examples = createRequire(import.meta.url)("@octokit/webhooks-examples");
  const handled = /^(pull_request|issue_comment|merge_group|check_\w+|installation\w*|repository)$/;
  await world.bind("Codertocat/*");
  const before = await waiting();
  for (const { name, examples: payloads } of examples.filter(({ name }) => handled.test(name))) {
    for (const example of payloads) {
      const payload = { installation: { id: 7 }, ...example };
      expect([name, await server.deliver({ name, payload })]).toEqual([name, 202]);
    }
  }
  expect(await waiting()).toBeGreaterThan(before + 1);
});

test("logs are JSON with the delivery's ID, and hold no text or secret", async () => {
  const event = world.pullEvent(newPull({ title: "Unannounced", body: "Unannounced" }));
  await fetch(server.webhookUrl, signedDelivery("wrong", event));
  await server.deliver(event);
  const lines = () => server.logs().filter(({ deliveryId }) => deliveryId === event.id);
  await until(() => lines().length === 2);
  expect(lines()).toMatchObject([{ status: 401 }, { msg: "Stored", event: "pull_request" }]);
  const all = server.output.stdout + server.output.stderr;
  expect(all).not.toMatch(/Unannounced|PRIVATE KEY/);
  expect(all).not.toContain(world.app.webhookSecret);
});

test("/metrics takes an admin token", async () => {
  const status = (headers) => fetch(`${server.url}/metrics`, { headers }).then((got) => got.status);
  expect(await status()).toBe(401);
  expect(await status({ authorization: `Bearer ${await server.createToken()}` })).toBe(403);
  expect(await server.metrics()).toMatch(/^opentester_link_deliveries_total\{status="202"\} \d+$/m);
});

test.each([
  ["", "WEBHOOK_SECRET is required"],
  ["development", "not Probot's default"],
])("serve refuses to start with the webhook secret %j", async (WEBHOOK_SECRET, message) => {
  const { code, stderr } = await world.runCli(["serve", "--port", "0"], { WEBHOOK_SECRET });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test.each([
  [{ APP_ID: "hunter2" }, "APP_ID must be a whole number"],
  [{ PRIVATE_KEY: "" }, "PRIVATE_KEY or PRIVATE_KEY_PATH"],
  [{ PRIVATE_KEY: "hunter2" }, "does not hold an RSA private key"],
  [{ PRIVATE_KEY: "", PRIVATE_KEY_PATH: "hunter2" }, "Cannot read PRIVATE_KEY_PATH"],
])("the credentials %j are refused, and not repeated", (env, message) => {
  const read = () => readAppCredentials({ ...world.env, ...env });
  expect(read).toThrow(message);
  expect(read).not.toThrow("hunter2");
});

test("the private key may be a file, base64, or one line", () => {
  const { privateKey } = world.app;
  const file = join(scratchFolder(), "app.pem");
  writeFileSync(file, privateKey);
  for (const env of [
    { PRIVATE_KEY: "", PRIVATE_KEY_PATH: file },
    { PRIVATE_KEY: Buffer.from(privateKey).toString("base64") },
    { PRIVATE_KEY: privateKey.replaceAll("\n", "\\n") },
  ]) {
    expect(readAppCredentials({ ...world.env, ...env })).toEqual(readAppCredentials(world.env));
  }
});
