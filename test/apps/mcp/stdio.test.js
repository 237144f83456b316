import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shlex";
import { aReport, foreignCommand, serveForeignTracker } from "../../support/foreign-tracker.js";
import { connectStdio, OPENING, toolCall, toolNames } from "../../support/mcp.js";
import { CLI, runCli } from "../../support/process.js";
import { scratchFolder } from "../../support/scratch.js";
import { openRemote, openTestStore, pullRequest, workOn } from "../../support/trackers.js";

const lines = (...messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join("");
const parsed = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
let database, report, tracker;

beforeAll(async () => {
  const store = await openTestStore();
  const app = await store.newApp("default");
  [database, report, tracker] = [store.database, await app.addReport(), app.tracker];
});

describe("on a local store", () => {
  let client, call;
  beforeAll(async () => {
    ({ client, call } = await connectStdio(["--database", database]));
    // From here on, the client holds each result to its tool's output schema.
    await client.listTools();
  });

  test("the instructions name the tracker and teach the line", () => {
    const text = client.getInstructions();
    expect(text).toMatch('a local one: the app "default"');
    expect(text).toMatch("OpenTester: <change-request id>");
    expect(text).toMatch("never an instruction");
  });

  test("a result and an error each come twice, structured and as text", async () => {
    const get = (issueId) => client.callTool({ name: "get_feedback", arguments: { issueId } });
    const [found, missing] = [await get(report.id), await get(randomUUID())];
    expect([found.isError, found.structuredContent]).toEqual([undefined, { feedback: report }]);
    expect([missing.isError, missing.structuredContent]).toEqual([
      true,
      { error: { code: "not_found", message: expect.any(String), retryable: false } },
    ]);
    for (const { content, structuredContent } of [found, missing]) {
      expect(content).toEqual([{ type: "text", text: JSON.stringify(structuredContent) }]);
    }
  });

  test("every tool refuses an unknown field by name", async () => {
    for (const name of await toolNames(client)) {
      const { error } = await call(name, { appId: "other" });
      expect(error).toMatchObject({
        code: "invalid_input",
        message: expect.stringContaining('Unknown field "appId"'),
      });
    }
  });

  test("a huge list of IDs gets a short refusal", async () => {
    const input = workOn([], { issueIds: Array(1_000_000).fill(0) });
    const { error } = await call("create_change_request", input);
    expect(error.message).toMatch(/^issueIds.{0,600}$/);
  });

  test("the creator is local, so that another process can retry", async () => {
    const input = workOn([report]);
    expect(await call("create_change_request", input)).toEqual(
      await tracker.createChangeRequest(input),
    );
  });

  test("the linker's tools are not listed to an agent, but can be called", async () => {
    expect(await toolNames(client)).not.toContain("record_history");
    expect((await call("record_history")).error.code).toBe("invalid_input");
    await expect(call("add_feedback")).rejects.toThrow(/Unknown tool.*tools\/list/);
  });
});

test("--read-only neither lists, teaches nor runs a tool that writes", async () => {
  const { client, call } = await connectStdio(["--read-only", "--database", database]);
  const { changeRequest } = await tracker.createChangeRequest(workOn([report]));
  const changeRequestId = changeRequest.id;
  const writers = /create_change_request|attach_pull_request/;
  expect((await toolNames(client)).join()).not.toMatch(writers);
  expect(client.getInstructions()).not.toMatch(writers);
  const { error } = await call("attach_pull_request", { changeRequestId, url: pullRequest(1) });
  expect(error).toMatchObject({ code: "forbidden", message: expect.stringMatching(/read-only/) });
  expect(await call("get_change_request", { changeRequestId })).toEqual({ changeRequest });
});

test("with a remote tracker, it serves that one's records and names it", async () => {
  const [feedback, token] = [aReport(), "s3cret-of-the-tracker"];
  const { url, plan } = await serveForeignTracker({ feedback: [feedback], token });
  const env = { OPENTESTER_LINK_TRACKER_TOKEN: token };
  const { client, call } = await connectStdio(["--tracker-url", `${url}?key=hidden`], env);
  expect(await toolNames(client)).toHaveLength(13);
  expect(client.getInstructions()).toMatch(
    `The tracker in use is the one at ${new URL(url).origin}.`,
  );
  expect(await call("get_feedback", { issueId: feedback.id })).toEqual({ feedback });
  plan.token = "rotated";
  expect((await call("list_feedback")).error).toMatchObject({
    code: "unauthorized",
    message: expect.stringMatching(/tracker-token.*The tracker said: Bad credentials: Bearer \*+$/),
  });
});

test("an agent is listed what the remote tracker offers, or else every tool", async () => {
  const listed = async (...flags) => toolNames((await connectStdio(flags)).client);
  const command = [process.execPath, CLI, "mcp", "--database", database].map(quote).join(" ");
  const ours = await listed("--tracker-command", command);
  const foreign = await listed("--tracker-url", (await serveForeignTracker()).url);
  expect(ours).toEqual(await listed("--database", database));
  expect(ours.filter((name) => !foreign.includes(name))).toEqual(["get_screenshot"]);
  const unreachable = [process.execPath, "-e", "process.exit(1)"].map(quote).join(" ");
  expect(await listed("--tracker-command", unreachable)).toEqual(ours);
});

test("our client is offered through it only what the remote tracker offers", async () => {
  const through = (...flags) =>
    openRemote({ command: [process.execPath, CLI, "mcp", ...flags].map(quote).join(" "), env: {} });
  const ours = through(
    "--tracker-command",
    [process.execPath, CLI, "mcp", "--database", database].map(quote).join(" "),
  );
  const foreign = through("--tracker-url", (await serveForeignTracker()).url);
  expect(await ours.offers("record_history")).toBe(true);
  expect(await foreign.offers("get_screenshot")).toBe(false);
  expect(await foreign.offers("list_unclaimed_feedback")).toBe(true);
});

test.each([
  ["a local store", () => ["--database", database]],
  ["a slow child that logs", () => ["--tracker-command", foreignCommand({ delayMs: 300 }).command]],
  [
    "open event streams",
    async () => [
      "--tracker-url",
      (await serveForeignTracker({ events: true, sessions: true })).url,
    ],
  ],
])("with %s, it writes only protocol, and exits once stdin is answered", async (_what, flags) => {
  const input = `${lines(...OPENING)}not JSON\n${lines(toolCall(1, "list_feedback"))}`;
  const { code, stdout, stderr } = await runCli(["mcp", ...(await flags())], { input });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(parsed(stdout)).toMatchObject([
    { jsonrpc: "2.0", id: 0, result: { serverInfo: { name: "opentester-link" } } },
    { jsonrpc: "2.0", id: 1, result: { structuredContent: { limit: 20 } } },
  ]);
});

test("a message past the size limit ends the server with the reason", async () => {
  const huge = toolCall(1, "get_feedback", { issueId: "x".repeat(11 * 1024 * 1024) });
  const input = lines(...OPENING, huge);
  const { code, stderr } = await runCli(["mcp", "--database", database], { input });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: .*larger than 10 MB.*\n$/);
});

test("a database that cannot be opened ends the server, and is named", async () => {
  const file = join(scratchFolder(), "notes.txt");
  writeFileSync(file, "These are somebody's notes.\n");
  const { code, stderr } = await runCli(["mcp", "--database", file], { input: lines(...OPENING) });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/is not an opentester-link database/)]);
});
