// What a remote tracker makes of a server that is not ours, alike on both transports.
import { randomUUID } from "node:crypto";
import {
  aChangeRequest,
  aReport,
  foreignCommand,
  serveForeignTracker,
  textResult,
} from "../support/foreign-tracker.js";
import { until } from "../support/process.js";
import { failureOf, openRemote, pullRequest, workOn } from "../support/trackers.js";

const SECRET = "s3cret-of-the-tracker";
const report = aReport();
const changeRequest = aChangeRequest({ reports: [report.id] });
const changeRequestId = changeRequest.id;
const link = { changeRequestId, url: pullRequest(1) };
const linked = { ...changeRequest, pullRequestUrl: link.url };

const overHttp = (more) => async (plan) => {
  const server = await serveForeignTracker({ ...plan, ...more, token: SECRET });
  return { server, target: { url: server.url, token: SECRET } };
};
const WAYS = {
  "HTTP with JSON": overHttp({}),
  "HTTP with events and sessions": overHttp({ events: true, sessions: true }),
  "a child process"(plan) {
    const server = foreignCommand(plan);
    return { server, target: { command: server.command, env: { OPENTESTER_KEY: SECRET } } };
  },
};

const failed = (body) => ({ result: textResult(body, true) });
const gives = (body) => ({ result: textResult(body) });

describe.each(Object.keys(WAYS))("over %s", (way) => {
  async function connect(plan, retry) {
    const records = { feedback: [report], changeRequests: [{ ...changeRequest }] };
    const { server, target } = await WAYS[way]({ ...records, ...plan });
    const count = (subject) => server.seen.filter((other) => other === subject).length;
    return { server, count, tracker: openRemote(target, retry) };
  }

  /** One server meets each step in turn, with no retries. */
  async function expectFailures(cases) {
    const script = { attach_pull_request: cases.map(([, step]) => step) };
    const { tracker } = await connect({ script }, { retries: 0 });
    const failures = [];
    for (const [code, step] of cases) {
      failures.push(await failureOf(tracker.attachPullRequest(link)));
      expect({ step, code: failures.at(-1).code }).toEqual({ step, code });
    }
    return failures;
  }

  test("the six tools work with other field names, which pass through", async () => {
    const { tracker } = await connect();
    const page = { total: 1, limit: 20, offset: 0 };
    expect(await tracker.listFeedback({})).toEqual({ feedback: [report], ...page });
    expect(await tracker.getFeedback({ issueId: report.id })).toEqual({ feedback: report });
    expect(await tracker.getChangeRequest({ changeRequestId })).toEqual({ changeRequest });
    expect(await tracker.attachPullRequest(link)).toEqual({ changeRequest: linked });
    expect(await tracker.listChangeRequests({})).toEqual({ changeRequests: [linked], ...page });
    const created = await tracker.createChangeRequest(workOn([report]));
    expect(created.changeRequest.reports).toEqual([report.id]);
  });

  test("it connects on first use, once for concurrent calls", async () => {
    const { tracker, server } = await connect();
    await failureOf(tracker.getFeedback({ issueId: "bad input" }));
    expect(server.seen).toEqual([]);
    await Promise.all([1, 2, 3].map(() => tracker.listFeedback({})));
    const calls = Array(3).fill("list_feedback");
    expect(server.seen).toEqual(["initialize", "notifications/initialized", ...calls]);
  });

  test("structuredContent beats the text, and letter case does not matter", async () => {
    const shouted = {
      id: changeRequestId.toUpperCase(),
      pullRequestUrl: "https://github.com/Acme/Shop/pull/1/",
    };
    const result = { ...textResult("Done."), structuredContent: { changeRequest: shouted } };
    const { tracker } = await connect({ script: { attach_pull_request: [{ result }] } });
    expect((await tracker.attachPullRequest(link)).changeRequest.id).toBe(changeRequestId);
  });

  test("the code is found in each shape of error", async () => {
    const structured = { isError: true, structuredContent: { error: { code: "conflict" } } };
    await expectFailures([
      ["conflict", { result: structured }],
      ["conflict", { result: { ...textResult("conflict", true), structuredContent: {} } }],
      ["conflict", failed({ error: { code: "CONFLICT", message: "Taken" } })],
      ["conflict", failed({ error: "conflict" })],
      ["conflict", failed({ code: "conflict" })],
      ["conflict", failed({ error: { status: 409 } })],
      ["conflict", failed("Error: conflict: it has a pull request")],
      ["conflict", gives({ error: "conflict", changeRequest: linked })],
      ["not_found", failed({ error: { code: "not_found" } })],
      ["not_found", failed("Change request not found")],
      ["unauthorized", failed({ error: "invalid_token" })],
      ["forbidden", failed({ error: { code: "insufficient_scope" } })],
      ["unavailable", failed({ error: { code: "upstream", retryable: true } })],
      ["unavailable", failed({ error: "fetch failed" })],
      ["timeout", failed("The request timed out")],
      ["invalid_input", failed("MCP error -32602: Invalid arguments for tool attach_pull_request")],
      ["invalid_input", { error: { code: -32602, message: "Bad arguments" } }],
      ["internal", { error: { code: -32603, message: "Crashed" } }],
      ["not_found", { error: { code: -32000, message: "Change request not found" } }],
      ["not_found", failed({ error: { code: "change_request_not_found", message: "No" } })],
      ["forbidden", { error: { code: -32000, message: "No", data: { code: "missing_scope" } } }],
      ["unexpected_response", { error: { code: -32000, message: "Connection closed" } }],
      ["unexpected_response", failed("Not Found")],
      ["unexpected_response", failed({ error: { code: "locked", message: "No conflict, but" } })],
    ]);
  });

  test("an attach succeeds only if the reply shows this pull request on this record", async () => {
    await expectFailures([
      ["conflict", gives({ changeRequest: { ...linked, pullRequestUrl: pullRequest(11) } })],
      ["unexpected_response", gives({ changeRequest })],
      ["unexpected_response", gives({ changeRequest: { id: changeRequestId } })],
      ["unexpected_response", gives({ changeRequest: { ...linked, id: randomUUID() } })],
      ["unexpected_response", gives({ changeRequest: [linked] })],
      ["unexpected_response", gives("OK")],
      ["unexpected_response", failed({ changeRequest: linked })],
      ["unexpected_response", { result: {} }],
      // On a stream, the SDK skips a malformed message and waits for another.
      ...(way.includes("events") ? [] : [["unexpected_response", { result: null }]]),
    ]);
  });

  test("a get that is answered with another record fails", async () => {
    const script = {
      get_change_request: [gives({ changeRequest: aChangeRequest() })],
      get_feedback: [gives({ feedback: aReport() })],
    };
    const { tracker } = await connect({ script });
    const another = /is about another record/;
    await expect(tracker.getChangeRequest({ changeRequestId })).rejects.toThrow(another);
    await expect(tracker.getFeedback({ issueId: report.id })).rejects.toThrow(another);
  });

  test("the tracker's words are kept apart from ours, short and without secrets", async () => {
    const message = `Project Falcon\n${SECRET} https://api.example/?key=1 ${"x".repeat(9000)}`;
    const [failure] = await expectFailures([
      ["unexpected_response", failed({ error: { code: "quota_exceeded", message } })],
    ]);
    expect(failure.message).not.toMatch(/Falcon|quota/);
    expect(failure.trackerText).toMatch(
      /^quota_exceeded: Project Falcon \*\*\* https:\/\/api\.example\/\?\*\*\* x{400,500}…$/,
    );
  });

  test("a hidden tool names its scope, and is never a missing change request", async () => {
    const refusals = [
      failed("MCP error -32602: Tool get_change_request not found"),
      failed({ error: { code: "not_found", message: "Unknown tool" } }),
      failed({ error: { code: "not_found", message: "No such method: get_change_request" } }),
    ];
    const script = { get_change_request: refusals };
    const { tracker } = await connect({ tools: ["attach_pull_request"], script });
    for (let call = 0; call <= refusals.length; call++) {
      expect(await failureOf(tracker.getChangeRequest({ changeRequestId }))).toMatchObject({
        code: "forbidden",
        message: expect.stringContaining("work-items:read"),
      });
    }
    expect(await tracker.attachPullRequest(link)).toEqual({ changeRequest: linked });
  });

  test("some other MCP server is called that", async () => {
    const { tracker } = await connect({ tools: ["get_weather"] });
    await expect(tracker.attachPullRequest(link)).rejects.toThrow(/none of OpenTester's tools/);
  });

  test("completing is not tried unless some page of tools/list offers it", async () => {
    const name = "complete_change_request";
    const done = { changeRequest: linked, fixedIssueIds: [report.id] };
    const pages = [{ tools: [], nextCursor: "2" }, { tools: [{ name }] }];
    const script = { "tools/list": pages.map((result) => ({ result })), [name]: [gives(done)] };
    const { tracker, count } = await connect({ script });
    expect(await tracker.completeChangeRequest(link)).toEqual(done);
    expect(await (await connect({})).tracker.completeChangeRequest(link)).toBeUndefined();
    expect(count(name)).toBe(1);
  });

  test("the tools are listed once a connection, and a failure to list them is not kept", async () => {
    const name = "complete_change_request";
    const script = { "tools/list": [{ result: {} }] };
    const { tracker, count } = await connect({ script, tools: [name] });
    expect((await failureOf(tracker.offers(name))).code).toBe("unexpected_response");
    expect(await Promise.all([tracker.offers(name), tracker.offers(name)])).toEqual([true, true]);
    expect(await tracker.offers(name)).toBe(true);
    expect(count("tools/list")).toBe(2);
  });

  test("a tool of another server is not taken for ours of the same name", async () => {
    const { tracker, count } = await connect({ tools: ["list_pull_requests"] });
    expect(await tracker.listPullRequests({ repository: "a/b", need: "state" })).toBeUndefined();
    expect([count("tools/list"), count("list_pull_requests")]).toEqual([0, 0]);
  });

  test("passing faults are retried, a bounded number of times", async () => {
    const busy = failed({ error: "rate_limited" });
    const script = {
      attach_pull_request: [busy, { die: "Oops" }],
      list_feedback: Array(9).fill(busy),
    };
    const { tracker, count } = await connect({ script });
    expect(await tracker.attachPullRequest(link)).toEqual({ changeRequest: linked });
    expect((await failureOf(tracker.listFeedback({}))).code).toBe("rate_limited");
    await failureOf(tracker.getFeedback({ issueId: randomUUID() }));
    expect(["attach_pull_request", "list_feedback", "get_feedback"].map(count)).toEqual([3, 3, 1]);
  });

  test("a server that never answers times out, and the next call starts afresh", async () => {
    const script = { attach_pull_request: [{ hang: true }, { hang: true }] };
    const { tracker, count } = await connect({ script }, { retries: 1 });
    await tracker.listFeedback({});
    tracker.retry.deadlineMs = 200;
    expect((await failureOf(tracker.attachPullRequest(link))).code).toBe("timeout");
    tracker.retry.deadlineMs = 30_000;
    expect(await tracker.getChangeRequest({ changeRequestId })).toEqual({ changeRequest });
    expect(count("initialize")).toBe(2);
  });

  test("a call that times out is cancelled", async () => {
    const script = { get_feedback: [{ hang: true }] };
    const { tracker, count } = await connect({ script }, { retries: 0 });
    await tracker.listFeedback({});
    tracker.retry.deadlineMs = 200;
    expect((await failureOf(tracker.getFeedback({ issueId: report.id }))).code).toBe("timeout");
    await until(() => count("notifications/cancelled") === 1);
  });

  test("an early handshake serves the first call, and its failure is not kept", async () => {
    const script = { initialize: [{ error: { code: -32603, message: "Starting" } }] };
    const { tracker, count } = await connect({ script }, { retries: 0 });
    await until(() => (tracker.connect(), count("notifications/initialized") === 1));
    expect((await tracker.listFeedback({})).total).toBe(1);
    expect(count("initialize")).toBe(2);
  });

  test("a server that refuses our protocol revision is called that", async () => {
    const serverInfo = { name: "future", version: "9" };
    const initialize = [
      { error: { code: -32602, message: "Unsupported protocol version", data: { supported: [] } } },
      { error: { code: -32601, message: "Method not found" } },
      { result: { protocolVersion: "2031-01-01", capabilities: {}, serverInfo } },
      { result: { capabilities: {}, serverInfo } },
    ];
    const { tracker } = await connect({ script: { initialize } });
    for (let refusal = 0; refusal < 3; refusal++) {
      await expect(tracker.listFeedback({})).rejects.toThrow(/protocol revision, 20.*Update/);
    }
    await expect(tracker.listFeedback({})).rejects.toThrow(/did not accept an MCP session/);
  });

  test("an endless reply is cut off", async () => {
    const { tracker } = await connect({ script: { list_feedback: [{ flood: true }] } });
    await expect(tracker.listFeedback({})).rejects.toThrow(/larger than 32 MB/);
    expect((await tracker.listFeedback({})).total).toBe(1);
  });

  test("closing ends the calls in flight, and none can follow", async () => {
    const { tracker, count } = await connect({ script: { list_feedback: [{ hang: true }] } });
    const call = failureOf(tracker.listFeedback({}));
    await until(() => count("list_feedback") === 1);
    await tracker.close();
    expect((await call).code).toBe("unavailable");
    expect((await failureOf(tracker.listFeedback({}))).code).toBe("unavailable");
    expect(count("initialize")).toBe(1);
  });
});
