import { existsSync, rmSync } from "node:fs";
import { join as joinPath } from "node:path";
import { join } from "shlex";
import { linkWorkflow, sweepWorkflow } from "../../../../src/apps/cli/init/workflow.js";
import { startBacklog } from "../../../support/fake-backlog.js";
import { serveOnLoopback } from "../../../support/loopback.js";
import { CLI } from "../../../support/process.js";
import { startServer, startTracker } from "../../../support/server.js";
import { ALL_CLIENTS, repository, SWEEP, TRACKER_URL, WORKFLOW } from "../init/repository.js";
import { doctor } from "./doctor.js";

const REF = ["--action-ref", "acme/opentester-link@v1"];
const withToken = (token) => ({ OPENTESTER_LINK_TRACKER_TOKEN: token });

let tracker;
beforeAll(async () => (tracker = await startTracker()));

describe("with a URL in the workflow", () => {
  const repo = repository();
  let steps;
  beforeAll(
    async () =>
      ({ steps } = await repo.init(["--tracker-url", tracker.mcpUrl, ...REF, ...ALL_CLIENTS])),
  );

  test("the token that init asks for passes, through every client's entry", async () => {
    const create = steps
      .flatMap(({ commands }) => commands)
      .find((command) => command.includes("token create"));
    const token = await tracker.createToken(create.split("--scope ")[1].split(" "));
    const { ok, statuses, named } = await doctor(["--tracker-url", tracker.mcpUrl], {
      cwd: repo.root,
      env: withToken(token),
    });
    expect(ok).toBe(true);
    expect(statuses).toMatchObject({
      Workflow: "ok",
      "Scope work-items:write": "ok",
      Runner: "warning",
    });
    for (const config of [
      ".mcp.json",
      ".codex/config.toml",
      ".cursor/mcp.json",
      ".gemini/settings.json",
    ]) {
      expect(named(`Client ${config}`)).toMatchObject([
        { status: "ok", detail: expect.stringContaining("OAuth") },
      ]);
    }
  });

  test("no token fails", async () => {
    const { statuses } = await doctor(["--tracker-url", tracker.mcpUrl], { cwd: repo.root });
    expect(statuses).toMatchObject({ Tracker: "failed", "Client .mcp.json": "ok" });
  });

  test("another tracker's token is not sent to it", async () => {
    const args = ["--tracker-url", `${tracker.mcpUrl}?other`];
    const { named } = await doctor(args, { cwd: repo.root, env: withToken(tracker.token) });
    const other = { status: "warning", detail: expect.stringContaining("another tracker") };
    expect(named("Workflow").at(-1)).toMatchObject(other);
    expect(named("Client .mcp.json")).toMatchObject([other]);
  });
});

test.each([
  ["a workflow and clients", ALL_CLIENTS, []],
  ["only a client", [], [WORKFLOW, SWEEP]],
])("a URL that %s name gets no request, whatever the flags", async (_, clients, removed) => {
  const requests = [];
  const url = await serveOnLoopback((request, response) => {
    requests.push(request.headers.authorization);
    response.writeHead(404).end();
  });
  const repo = repository();
  await repo.init(["--tracker-url", `${url}/mcp`, ...REF, ...clients]);
  for (const path of removed) rmSync(joinPath(repo.root, path));
  for (const args of [[], ["--run-commands"]]) {
    const { named } = await doctor(args, { cwd: repo.root, env: withToken(tracker.token) });
    expect(named("Tracker")).toMatchObject([
      { status: "warning", fix: expect.stringContaining(`doctor --tracker-url ${url}/mcp`) },
    ]);
  }
  expect(requests).toEqual([]);
});

test("an entry with no token fails where a client could not sign in", async () => {
  const args = ["--public-url", "https://tracker.example"];
  const older = await serveOnLoopback((_, response) => response.writeHead(404).end());
  for (const [url, words] of [
    [(await startServer({ args })).mcpUrl, "knows itself as https://tracker.example/mcp"],
    [`${older}/mcp`, "offers no OAuth"],
  ]) {
    const repo = repository();
    await repo.init(["--tracker-url", url, ...REF]);
    const { named } = await doctor(["--tracker-url", url], { cwd: repo.root });
    expect(named("Client .mcp.json")).toMatchObject([
      { status: "failed", detail: expect.stringContaining(words) },
    ]);
  }
});

test("the named tracker is sent no other variable unasked", async () => {
  const entry = { url: tracker.mcpUrl, headers: { Authorization: "Bearer ${OURS}" } };
  const repo = repository({
    ".mcp.json": JSON.stringify({ mcpServers: { "opentester-link": entry } }),
  });
  const env = { OPENTESTER_LINK_TRACKER_URL: tracker.mcpUrl, OURS: tracker.token };
  const options = { cwd: repo.root, env: { ...withToken(tracker.token), ...env } };
  expect((await doctor([], options)).statuses).toMatchObject({
    "Scope feedback:read": "ok",
    "Client .mcp.json": "warning",
  });
  expect((await doctor(["--run-commands"], options)).statuses).toMatchObject({
    "Client .mcp.json": "ok",
  });
});

describe("with a command in the workflow", () => {
  async function setUp() {
    const repo = repository();
    const mark = joinPath(repo.root, "started");
    repo.write(
      "server.mjs",
      `(await import("node:fs")).writeFileSync(${JSON.stringify(mark)}, ""); await import(${JSON.stringify(CLI)});`,
    );
    const command = join([
      "node",
      joinPath(repo.root, "server.mjs"),
      "mcp",
      "--database",
      tracker.database,
    ]);
    const named = ["--tracker-command", command];
    await repo.init([...named, ...REF, "--client", "codex"]);
    const run = (args, env) => doctor(args, { cwd: repo.root, env });
    return { repo, named, run, started: () => existsSync(mark) };
  }
  const both = (status) => ({ Tracker: status, "Client .codex/config.toml": status });

  test("it runs only once it is confirmed", async () => {
    const { run, started } = await setUp();
    expect((await run([])).statuses).toMatchObject(both("warning"));
    expect(started()).toBe(false);
    expect((await run(["--run-commands"])).statuses).toMatchObject(both("ok"));
    expect(started()).toBe(true);
  });

  test("naming it covers the entry that init wrote, and no entry that sets more", async () => {
    const { repo, named, run } = await setUp();
    expect((await run(named)).statuses).toMatchObject(both("ok"));
    repo.write(
      ".codex/config.toml",
      `${repo.read(".codex/config.toml")}env = { NODE_OPTIONS = "--no-warnings" }\n`,
    );
    expect((await run(named)).statuses).toMatchObject({
      Tracker: "ok",
      "Client .codex/config.toml": "warning",
    });
  });

  test("naming it does not cover the variables that an entry hands to it", async () => {
    const { repo, named, run } = await setUp();
    await repo.init([...named, "--tracker-env", "AWS_KEY", "--client", "codex"]);
    const client = async (args) => (await run(args)).statuses["Client .codex/config.toml"];
    expect(await client(named)).toBe("warning");
    expect(await client([...named, "--tracker-env", "AWS_KEY"])).toBe("ok");
  });

  test("a variable that the client withholds fails", async () => {
    const [{ run }, backlog] = await Promise.all([setUp(), startBacklog()]);
    expect((await run([], backlog.env)).named("Client .codex/config.toml")).toMatchObject([
      { status: "failed", detail: expect.stringContaining("BACKLOG_API_KEY") },
    ]);
  });
});

const CHOICE = { tracker: { url: TRACKER_URL }, actionRef: REF[1] };
const withInput = (input) => `$&\n          ${input}`;

test.each([
  ["60 idle days", "warning", "merge_group:", "schedule:"],
  ["placeholder", "failed", "acme/opentester-link@v1", "YOUR_ORG/opentester-link@YOUR_REF"],
  ["on-merge", "failed", /tracker-token.*/, withInput("on-merge: close")],
  ["input on-merg,", "warning", /tracker-token.*/, withInput("on-merg: fixed")],
  ["may not comment", "failed", "pull-requests: write", "pull-requests: read"],
  ["what a release contains", "failed", "contents: read", ""],
  ["is edited", "warning", "opened, edited,", "opened,"],
  ["pull_request_target", "warning", "  pull_request:", "  pull_request_target:"],
  [
    "does not set it",
    "failed",
    /tracker-url.*\n.*/,
    "tracker-command: serve\n          tracker-env: KEY",
  ],
])("a workflow is told: %s", async (words, status, from, to) => {
  const repo = repository({
    [WORKFLOW]: linkWorkflow(CHOICE).replace(from, to),
  });
  const { named } = await doctor([], { cwd: repo.root, env: withToken(tracker.token) });
  expect(named("Workflow")).toContainEqual(
    expect.objectContaining({ status, detail: expect.stringContaining(words) }),
  );
});

test("a sweep with other inputs is pointed out, and a tracker from an expression is not guessed", async () => {
  const fromVariable = (write) => write(CHOICE).replace(TRACKER_URL, "${{ vars.TRACKER }}");
  const repo = repository({
    [WORKFLOW]: fromVariable(linkWorkflow),
    [SWEEP]: fromVariable(sweepWorkflow).replace(/sweep-days: \$.*/, "link-drafts: true"),
  });
  const { named } = await doctor([], { cwd: repo.root });
  expect(named("Workflow").at(-1).detail).toContain("differ in link-drafts");
  expect(named("Tracker")).toMatchObject([
    { status: "warning", fix: expect.stringContaining("--tracker-url") },
  ]);
});
