import { once } from "node:events";
import { createServer } from "node:http";
import { aChangeRequest, serveForeignTracker } from "../support/foreign-tracker.js";
import { serveOnLoopback } from "../support/loopback.js";
import { until } from "../support/process.js";
import { startServer } from "../support/server.js";
import { failureOf, openRemote } from "../support/trackers.js";

const TOKEN = "s3cret-of-the-tracker";
const changeRequest = aChangeRequest();
const get = (tracker) => tracker.getChangeRequest({ changeRequestId: changeRequest.id });
const status = (code, headers) => ({ status: code, headers, raw: `Private words ${TOKEN}` });

async function connect(steps, plan) {
  const script = { get_change_request: steps };
  const server = await serveForeignTracker({ changeRequests: [changeRequest], script, ...plan });
  const calls = () => server.seen.filter((name) => name === "get_change_request").length;
  return { server, calls, tracker: openRemote({ url: server.url, token: TOKEN }) };
}

test.each([
  [400, "unexpected_response", /tracker-url/, 1],
  [401, "unauthorized", /tracker-token/, 1],
  [403, "forbidden", /work-items:read/, 1],
  [404, "unexpected_response", /tracker-url/, 1],
  [409, "unexpected_response", /tracker-url/, 1],
  [410, "unexpected_response", /tracker-url/, 1],
  [429, "rate_limited", /Try again/, 3],
  [500, "unavailable", /Try again/, 3],
  [504, "timeout", /Try again/, 3],
])("HTTP %i is %s", async (code, meaning, advice, tries) => {
  const { tracker, calls } = await connect(Array(9).fill(status(code)));
  const failure = await failureOf(get(tracker));
  expect(failure).toMatchObject({ code: meaning, trackerText: "Private words ***" });
  expect(failure.message).toMatch(advice);
  expect(failure.message).not.toMatch("Private");
  expect(calls()).toBe(tries);
});

test.each([
  ["a web page", { raw: "<html>Sign in</html>" }, "unexpected_response"],
  ["nothing", { raw: "", status: 204 }, "unexpected_response"],
  ["an answer to another request", { raw: '{"id":"x","result":{}}' }, "unexpected_response"],
  [
    "a stream of garbage",
    { raw: "data: {{\n\n", headers: { "content-type": "text/event-stream" } },
    "unavailable",
  ],
  ["half a body", { die: true }, "unavailable"],
])("a reply of %s fails", async (_what, step, code) => {
  const { tracker } = await connect(Array(3).fill(step));
  expect((await failureOf(get(tracker))).code).toBe(code);
});

test("a short Retry-After is waited for, and a long one is left to the caller", async () => {
  const wait = (seconds) => status(429, { "retry-after": seconds });
  const { tracker, calls } = await connect([wait("1"), wait("3600")]);
  const start = performance.now();
  expect(await failureOf(get(tracker))).toMatchObject({ retryAfterMs: 3_600_000 });
  expect(performance.now() - start).toBeGreaterThan(950);
  expect(calls()).toBe(2);
});

test.each([301, 302, 303, 307, 308])("a %i redirect is not followed", async (code) => {
  const elsewhere = await serveForeignTracker();
  const redirects = [elsewhere.url, "/mcp"].map((location) => status(code, { location }));
  const { tracker, calls } = await connect(redirects);
  await expect(get(tracker)).rejects.toThrow(/redirect.*Set tracker-url/);
  await expect(get(tracker)).rejects.toThrow(/redirect.*Set tracker-url/);
  expect([calls(), elsewhere.seen]).toEqual([2, []]);
});

test("an expired session is renewed once for all calls, and the last is ended", async () => {
  const { tracker, server } = await connect([], { sessions: true });
  await get(tracker);
  server.sessions.clear();
  const replies = await Promise.all([1, 2, 3].map(() => get(tracker)));
  expect(replies).toEqual(Array(3).fill({ changeRequest }));
  expect(server.sessions.size).toBe(1);
  await tracker.close();
  expect(server.sessions.size).toBe(0);
});

test("a ping is answered, and no stream stays open after a call", async () => {
  const { tracker, server } = await connect([{ ping: true }], { events: true });
  expect(await get(tracker)).toEqual({ changeRequest });
  await until(() => server.openReplies === 0);
  expect(server.seen.slice(2)).toEqual(["get_change_request", "answer"]);
});

test("a tracker that was down at first is reached once it is up", async () => {
  const { tracker } = await connect([], { script: { initialize: Array(3).fill(status(503)) } });
  expect((await failureOf(get(tracker))).code).toBe("unavailable");
  expect(await get(tracker)).toEqual({ changeRequest });
});

test("an unreachable tracker is named, without the URL's path or query", async () => {
  const server = createServer();
  const origin = await serveOnLoopback(() => {}, server);
  await once(server.close(), "close");
  const tracker = openRemote({ url: `${origin}/${TOKEN}/mcp?key=${TOKEN}` });
  expect(tracker.description).toBe(`the one at ${origin}`);
  expect((await failureOf(get(tracker))).fullMessage).toBe(
    `Could not reach the tracker at ${origin} (ECONNREFUSED). Check tracker-url and that the tracker is running.`,
  );
});

test("a refusal of our revision in a session is not taken for the session's end", async () => {
  const error = { code: -32000, message: "Bad Request: Unsupported protocol version: 2025-03-26" };
  const refusal = { status: 400, raw: JSON.stringify({ jsonrpc: "2.0", error, id: null }) };
  const { tracker, calls } = await connect([refusal], { sessions: true });
  await expect(get(tracker)).rejects.toThrow(/does not accept our MCP protocol revision/);
  expect(calls()).toBe(1);
});

test("a tracker-url without /mcp is called that, and our web page is not quoted", async () => {
  const server = await startServer();
  for (const path of ["", "/inbox", "/mcp/"]) {
    const failure = await failureOf(get(openRemote({ url: server.url + path, token: TOKEN })));
    expect(failure.fullMessage).not.toContain("<");
    expect([path, failure.message]).toEqual([path, expect.stringMatching(/does not end in \/mcp/)]);
  }
});

test("a gateway's error page is not quoted", async () => {
  const { tracker } = await connect(Array(3).fill({ status: 502, raw: "<html>Bad gateway" }));
  expect(await failureOf(get(tracker))).toMatchObject({
    code: "unavailable",
    trackerText: undefined,
  });
});
