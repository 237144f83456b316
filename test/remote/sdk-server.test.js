// Against the MCP SDK's own stateful server, which answers with event streams.
import { createServer } from "node:http";
import { InMemoryEventStore } from "@modelcontextprotocol/sdk/examples/shared/inMemoryEventStore.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { aChangeRequest, textResult } from "../support/foreign-tracker.js";
import { serveOnLoopback } from "../support/loopback.js";
import { until } from "../support/process.js";
import { failureOf, openRemote } from "../support/trackers.js";

const changeRequest = aChangeRequest();
const found = textResult({ changeRequest });
const get = (tracker) => tracker.getChangeRequest({ changeRequestId: changeRequest.id });

async function serve(onCall, { refuseResuming = false } = {}) {
  const seen = { calls: 0, connections: 0, verbs: [], replies: [], endedSessions: [] };
  const server = new Server({ name: "sdk", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler(
    CallToolRequestSchema,
    (_call, extra) => (seen.calls++, onCall(extra, seen)),
  );
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: () => "one",
    eventStore: new InMemoryEventStore(),
    onsessionclosed: (id) => seen.endedSessions.push(id),
  });
  await server.connect(transport);
  const url = await serveOnLoopback(
    (request, reply) => {
      seen.verbs.push(request.method);
      seen.replies.push(reply);
      if (refuseResuming && request.method === "GET") return reply.writeHead(405).end();
      return transport.handleRequest(request, reply);
    },
    createServer().on("connection", () => seen.connections++),
  );
  return { url, seen };
}

/** Waits until the call's stream has sent its first event, whose ID a client resumes from. */
const streamOfCall = ({ replies }) =>
  until(() => replies[2].headersSent && replies[2].socket.writableLength === 0 && replies[2]);

test.each([
  ["our fetch", undefined],
  ["Node's fetch", fetch],
])("with %s, calls share a session, which is ended", async (_name, fetchToUse) => {
  const { url, seen } = await serve(() => found);
  const tracker = openRemote({ url }, { retries: 0 }, fetchToUse);
  for (let call = 0; call < 20; call++) expect(await get(tracker)).toEqual({ changeRequest });
  await tracker.close();
  expect(seen.endedSessions).toEqual(["one"]);
  expect(seen.verbs).not.toContain("GET");
  // A stream that is slow to end after its answer costs its connection.
  expect(seen.connections).toBeLessThan(10);
});

test.each([
  ["ends", (extra) => extra.closeSSEStream()],
  ["breaks", (_extra, stream) => stream.socket.end()],
])("a stream that %s before its answer is resumed, and the tool runs once", async (_how, cut) => {
  const { url, seen } = await serve(async (extra) => {
    cut(extra, await streamOfCall(seen));
    await until(() => seen.replies[3]?.headersSent);
    return found;
  });
  expect(await get(openRemote({ url }, { retries: 0 }))).toEqual({ changeRequest });
  expect([seen.calls, seen.verbs.at(-1)]).toEqual([1, "GET"]);
});

test("a call whose stream cannot be resumed is sent again", async () => {
  const { url, seen } = await serve(
    async (extra) => {
      if (seen.calls > 1) return found;
      await streamOfCall(seen);
      extra.closeSSEStream();
      return new Promise(() => {});
    },
    { refuseResuming: true },
  );
  expect(await get(openRemote({ url }))).toEqual({ changeRequest });
  expect(seen.verbs.slice(2)).toEqual(["POST", "GET", "POST"]);
});

test("a call that times out is stopped on the server, and its stream is closed", async () => {
  let cancelled = false;
  const { url, seen } = await serve(({ signal }) => {
    if (seen.calls === 1) return found;
    signal.addEventListener("abort", () => (cancelled = String(signal.reason)));
    return new Promise(() => {});
  });
  const tracker = openRemote({ url }, { retries: 0 });
  await get(tracker);
  tracker.retry.deadlineMs = 1000;
  expect((await failureOf(get(tracker))).code).toBe("timeout");
  expect(await until(() => cancelled)).toMatch(/did not answer within 1 s/);
  await until(() => seen.replies[3].destroyed);
});
