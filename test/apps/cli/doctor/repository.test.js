import { existsSync } from "node:fs";
import { join as joinPath } from "node:path";
import { join } from "shlex";
import { startBacklog } from "../../../support/fake-backlog.js";
import { CLI } from "../../../support/process.js";
import { AGENT_SCOPES, startTracker } from "../../../support/server.js";
import {
  ALL_CLIENTS,
  ONE_WORKFLOW,
  repository,
  SWEEP,
  TRACKER_URL,
  WORKFLOW,
} from "../init/repository.js";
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
    const { ok, statuses, named } = await doctor([], { cwd: repo.root, env: withToken(token) });
    expect(ok).toBe(true);
    expect(statuses).toMatchObject({
      Workflow: "ok",
      "Scope feedback:write": "ok",
      Runner: "warning",
    });
    for (const config of [
      ".mcp.json",
      ".codex/config.toml",
      ".cursor/mcp.json",
      ".gemini/settings.json",
    ]) {
      expect(named(`Client ${config}`)).toMatchObject([
        { status: "ok", detail: expect.stringMatching(/14 tools.*create_change_request/) },
      ]);
    }
  });

  test("a token without the scope for its on-merge fails", async () => {
    const { statuses } = await doctor([], {
      cwd: repo.root,
      env: withToken(await tracker.createToken(AGENT_SCOPES)),
    });
    expect(statuses).toMatchObject({ Tracker: "ok", "Scope feedback:write": "failed" });
  });

  test("no token fails", async () => {
    const { statuses } = await doctor([], { cwd: repo.root });
    expect(statuses).toMatchObject({ Tracker: "failed", "Client .mcp.json": "failed" });
  });

  test("another tracker's token is not sent to it", async () => {
    const args = ["--tracker-url", `${tracker.mcpUrl}?other`];
    const { named } = await doctor(args, { cwd: repo.root, env: withToken(tracker.token) });
    const other = { status: "warning", detail: expect.stringContaining("another tracker") };
    expect(named("Workflow").at(-1)).toMatchObject(other);
    expect(named("Client .mcp.json")).toMatchObject([other]);
  });
});

test("with no workflow, a client's tracker is checked, and is sent no other variable unasked", async () => {
  const entry = { url: tracker.mcpUrl, headers: { Authorization: "Bearer ${OURS}" } };
  const repo = repository({
    ".mcp.json": JSON.stringify({ mcpServers: { "opentester-link": entry } }),
  });
  const options = { cwd: repo.root, env: { ...withToken(tracker.token), OURS: tracker.token } };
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

  test("a variable that the client withholds fails", async () => {
    const [{ run }, backlog] = await Promise.all([setUp(), startBacklog()]);
    expect((await run([], backlog.env)).named("Client .codex/config.toml")).toMatchObject([
      { status: "failed", detail: expect.stringContaining("BACKLOG_API_KEY") },
    ]);
  });
});

test.each([
  ["60 idle days", "warning", "", ""],
  ["placeholder", "failed", "acme/opentester-link@v1", "YOUR_ORG/opentester-link@YOUR_REF"],
  ["on-merge", "failed", /sweep-days: \$.*/, "on-merge: close"],
  ["input on-merg,", "warning", /sweep-days: \$.*/, "on-merg: fixed"],
  ["may not comment", "failed", "pull-requests: write", "pull-requests: read"],
  ["what a release contains", "failed", "merge_group:", "release:"],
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
    [WORKFLOW]: ONE_WORKFLOW.replace(from, to).replace(TRACKER_URL, tracker.mcpUrl),
  });
  const { named } = await doctor([], { cwd: repo.root, env: withToken(tracker.token) });
  expect(named("Workflow")).toContainEqual(
    expect.objectContaining({ status, detail: expect.stringContaining(words) }),
  );
});

test("a sweep with other inputs is pointed out, and a tracker from an expression is not guessed", async () => {
  const text = ONE_WORKFLOW.replace(TRACKER_URL, "${{ vars.TRACKER }}");
  const repo = repository({
    [WORKFLOW]: text,
    [SWEEP]: text.replace(/sweep-days: \$.*/, "link-drafts: true"),
  });
  const { named } = await doctor([], { cwd: repo.root });
  expect(named("Workflow").at(-1).detail).toContain("differ in link-drafts");
  expect(named("Tracker")).toMatchObject([
    { status: "warning", fix: expect.stringContaining("--tracker-url") },
  ]);
});
