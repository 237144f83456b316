import { request } from "node:http";
import { text } from "node:stream/consumers";
import { createToken, revokeToken } from "../../../src/tracker/store/access/tokens.js";
import { connectHttp, toolCall, toolNames } from "../../support/mcp.js";
import { AGENT_SCOPES, startServer } from "../../support/server.js";
import { openRemote, openTestStore, pullRequest, workOn } from "../../support/trackers.js";

let store, server, own, report;

beforeAll(async () => {
  store = await openTestStore();
  server = await startServer({ database: store.database });
});

beforeEach(async () => {
  own = await store.newApp();
  report = await own.addReport();
});

const newToken = (scopes = AGENT_SCOPES, name = "agent", { app } = own) =>
  createToken(store.db, app.id, { name, scopes });
const connect = async (...grant) => connectHttp(server.mcpUrl, (await newToken(...grant)).token);
const countRequests = async () => (await own.tracker.listChangeRequests({})).total;

/** Sends a request that would create a change request. Without a length, the body is chunked. */
function post({ token, headers, method = "POST", body, chunked }) {
  body ??= JSON.stringify(toolCall(1, "create_change_request", workOn([report])));
  const all = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    ...(chunked ? { "transfer-encoding": "chunked" } : { "content-length": body.length }),
    ...(token && { authorization: `Bearer ${token}` }),
    ...headers,
  };
  return new Promise((resolve, reject) => {
    request(server.mcpUrl, { method, headers: all, agent: false }, async (reply) =>
      resolve({ status: reply.statusCode, headers: reply.headers, body: await text(reply) }),
    )
      .on("error", reject)
      .end(body);
  });
}

async function expectRefused(options, status, message) {
  const reply = await post(options);
  expect(reply).toMatchObject({ status, body: expect.stringMatching(message) });
  expect(await countRequests()).toBe(0);
  return reply;
}

describe("tokens", () => {
  test("a missing or unknown token is refused, and not repeated", async () => {
    const { headers } = await expectRefused({}, 401, /Bearer.*token create/);
    expect(headers["www-authenticate"]).toMatch(/^Bearer/);
    const { body } = await expectRefused({ token: "otl_guessed" }, 401, /not known/);
    expect(body).not.toMatch("guessed");
  });

  test("a token stops working when it is revoked or expires", async () => {
    const [revoked, expired] = [await newToken(), await newToken()];
    await connectHttp(server.mcpUrl, revoked.token);
    await revokeToken(store.db, own.app.id, revoked.id);
    const expiresAt = new Date(Date.now() - 1).toISOString();
    await store.db.updateTable("tokens").set({ expiresAt }).where("id", "=", expired.id).execute();
    await expectRefused(revoked, 401, /revoked/);
    await expectRefused(expired, 401, /expired/);
  });

  test("a token sees only its own app", async () => {
    const { call, client } = await connect(["admin"], "agent", await store.newApp("other"));
    expect(client.getInstructions()).toMatch('the app "other"');
    expect((await call("get_feedback", { issueId: report.id })).error.code).toBe("not_found");
    expect((await call("list_unclaimed_feedback")).total).toBe(0);
  });

  test("a retry is known by the token's name, so it outlives a rotation", async () => {
    const input = workOn([report]);
    const createAs = async (name) =>
      (await (await connect(AGENT_SCOPES, name)).call("create_change_request", input))
        .changeRequest;
    const first = await createAs("ci");
    expect(await createAs("ci")).toEqual(first);
    expect((await createAs("laptop")).id).not.toBe(first.id);
  });
});

describe("scopes", () => {
  const reads = [
    "list_feedback",
    "get_feedback",
    "get_screenshot",
    "list_change_requests",
    "get_change_request",
  ];
  const context = [
    "get_change_request_context",
    "list_unclaimed_feedback",
    "search_feedback",
    "get_full_text",
  ];
  const writes = [
    "create_change_request",
    "attach_pull_request",
    "claim_feedback",
    "update_change_request",
  ];

  test.each([
    [["feedback:read"], reads.slice(0, 3)],
    [["work-items:read"], reads.slice(3)],
    [
      ["feedback:read", "work-items:read"],
      [...reads, ...context],
    ],
    [["work-items:write"], writes],
    [["feedback:write"], ["update_feedback"]],
    [["admin"], [...reads, ...context, ...writes, "update_feedback"]],
  ])("%j lists only its tools", async (scopes, names) => {
    expect((await toolNames((await connect(scopes)).client)).sort()).toEqual(names.toSorted());
  });

  test("our own client is also told of the linker's tools, with and without tools/list", async () => {
    const { token } = await newToken(["feedback:write", "work-items:read"]);
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
    const reply = await post({ token, body, headers: { "user-agent": "opentester-link/0.1.0" } });
    const names = JSON.parse(reply.body).result.tools.map(({ name }) => name);
    expect(names).toContain("get_history");
    expect(names).not.toContain("record_history");
    const { client } = await connectHttp(server.mcpUrl, token);
    expect(client.getServerCapabilities().experimental["opentester-link"].tools).toEqual(names);
  });

  test("a call without its scope names the scope and writes nothing", async () => {
    const { call } = await connect(["feedback:read"]);
    expect((await call("create_change_request", workOn([report]))).error).toEqual({
      code: "forbidden",
      message: expect.stringContaining("work-items:write"),
      retryable: false,
    });
    expect(await countRequests()).toBe(0);
  });

  test("work-items:write alone can link, and is told what a read needs", async () => {
    const { token } = await newToken(["work-items:write"]);
    const remote = openRemote({ url: server.mcpUrl, token });
    const changeRequestId = (await remote.createChangeRequest(workOn([report]))).changeRequest.id;
    const link = { changeRequestId, url: pullRequest(1) };
    expect((await remote.attachPullRequest(link)).changeRequest.status).toBe("pr_linked");
    await expect(remote.getChangeRequest({ changeRequestId })).rejects.toThrow("work-items:read");
    expect(await remote.getHistory({ repository: "a/b", repositoryId: 1 })).toBeUndefined();
  });

  test("--read-only beats every scope", async () => {
    const { mcpUrl } = await startServer({ database: store.database, args: ["--read-only"] });
    const { client, call } = await connectHttp(mcpUrl, (await newToken(["admin"])).token);
    expect((await toolNames(client)).sort()).toEqual([...reads, ...context].sort());
    expect((await call("create_change_request", workOn([report]))).error.code).toBe("forbidden");
  });
});

describe("requests", () => {
  let token;
  beforeEach(async () => ({ token } = await newToken()));

  test("a call needs no session, and may come from our own origin", async () => {
    const { status, headers } = await post({
      token,
      headers: { origin: server.url },
      chunked: true,
    });
    expect([status, headers["mcp-session-id"], await countRequests()]).toEqual([200, undefined, 1]);
  });

  test.each(["https://evil.example", "null", "http://127.0.0.1:1"])(
    "the Origin %s is refused",
    (origin) => expectRefused({ token, headers: { origin } }, 403, /Origin/),
  );

  test("another Host is refused, even with its own Origin", () => {
    const headers = { host: "evil.example", origin: "http://evil.example" };
    return expectRefused({ token, headers }, 403, /Host.*public-url/);
  });

  test.each([false, true])("a body over 1 MB is refused (chunked: %s)", (chunked) => {
    const call = JSON.stringify(toolCall(1, "create_change_request", workOn([report])));
    const body = call.padEnd(1024 * 1024 + 1);
    return expectRefused(
      { token, body, chunked, headers: { connection: "keep-alive" } },
      413,
      /1 MB/,
    );
  });

  test.each(["{", "[1]", "null"])("the body %s is refused", (body) =>
    expectRefused({ token, body }, 400, /Parse error|Invalid/),
  );

  test("a batch that cancels its own call is answered", async () => {
    const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } };
    const { body } = await post({
      token,
      body: JSON.stringify([toolCall(1, "list_feedback"), cancel]),
    });
    expect([JSON.parse(body)].flat()).toMatchObject([{ id: 1 }]);
  });

  test.each(["GET", "DELETE"])(
    "%s is not allowed, since there is no stream or session",
    async (method) => {
      expect(await post({ token, method, body: "" })).toMatchObject({
        status: 405,
        headers: { allow: "POST" },
      });
    },
  );
});
