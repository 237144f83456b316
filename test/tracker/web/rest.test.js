import { randomUUID } from "node:crypto";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { hasScope, SCOPES } from "../../../src/core/contract/scopes.js";
import { connectHttp } from "../../support/mcp.js";
import { lifeOf } from "../store/life.js";
import { NASTY, startSite } from "./site.js";

const PR = "https://github.com/acme/shop/pull/7";
const validator = new AjvJsonSchemaValidator();

let site, app, admin, tool, openApi, operations, report, change;
beforeAll(async () => {
  site = await startSite();
  app = await site.newApp();
  admin = (await app.token("admin")).token;
  tool = (await connectHttp(site.mcpUrl, admin)).call;
  report = await app.report({ title: NASTY });
  change = await app.changeRequest([report]);
  openApi = await (await fetch(`${site.url}/api/v1/openapi.json`)).json();
  operations = Object.entries(openApi.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, rest]) => ({
      path,
      method: method.toUpperCase(),
      ...rest,
    })),
  );
});

function expectFit(value, { content }) {
  const schema = { ...content["application/json"].schema, components: openApi.components };
  expect(validator.getValidator(schema)(value).errorMessage).toBeUndefined();
}

async function raw(method, path, body, token = admin) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(openApi.servers[0].url + path, { method, headers, body });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** Calls an operation as the OpenAPI document says to, and holds the answer to that document. */
async function call(id, input, token) {
  const { method, path, requestBody, responses } = operations.find((o) => o.operationId === id);
  const rest = Object.fromEntries(Object.entries(input).filter(([n]) => !path.includes(`{${n}}`)));
  const filled = path.replace(/\{(\w+)\}/, (_, name) => input[name]);
  const isJson = requestBody?.content["application/json"];
  const answer = isJson
    ? await raw(method, filled, JSON.stringify(rest), token)
    : await raw(method, `${filled}?${new URLSearchParams(rest)}`, undefined, token);
  const refusal = answer.status >= 400 && responses["4XX"];
  expectFit(answer.body, refusal || responses[answer.status]);
  if (isJson && !refusal) expectFit(rest, requestBody);
  return answer;
}

const clientRequestId = randomUUID();
const creation = () => ({ title: "T", instructions: "I", issueIds: [report.id], clientRequestId });
const attaching = (url) => ({ changeRequestId: change.id, url });

test.each([
  ["list_feedback", 200, () => ({})],
  ["list_feedback", 200, () => ({ kind: "bug", status: "open", limit: 1, offset: 1 })],
  ["list_feedback", 400, () => ({ limit: 51 })],
  ["list_feedback", 400, () => ({ state: "open" })],
  ["get_feedback", 200, () => ({ issueId: report.id.toUpperCase() })],
  ["get_feedback", 400, () => ({ issueId: "12" })],
  ["get_feedback", 404, () => ({ issueId: change.id })],
  ["create_change_request", 201, creation],
  ["create_change_request", 409, () => ({ ...creation(), title: "Other" })],
  ["create_change_request", 400, () => ({ ...creation(), issueIds: [], extra: 1 })],
  ["list_change_requests", 200, () => ({ limit: 5 })],
  ["get_change_request", 200, () => ({ changeRequestId: change.id })],
  ["attach_pull_request", 400, () => attaching(`${PR}/files`)],
  ["attach_pull_request", 200, () => attaching(PR)],
  ["attach_pull_request", 409, () => attaching(`${PR}7`)],
])("%s answers %i with the tool's own result", async (name, status, input) => {
  const answer = await call(name, input());
  expect(answer.status).toBe(status);
  expect(answer.body).toEqual(await tool(name, input()));
});

test("the context tools' routes answer as the tools do", async () => {
  const retrieval = expect.objectContaining({ partial: false });
  await app.report();
  for (const [name, input] of [
    ["list_unclaimed_feedback", { kind: "bug" }],
    ["get_change_request_context", { changeRequestId: change.id }],
  ]) {
    const { body } = await call(name, input);
    expect(body.feedback).toHaveLength(1);
    expect(body).toEqual({ ...(await tool(name, input)), retrieval });
  }
});

test("change requests are filtered by stage and by a version, which may be all digits", async () => {
  const life = lifeOf(app);
  const id = await life.file(await app.report());
  await life.record(9, "merged", { references: [id] });
  await life.release(1, [9], { version: "240" });
  for (const filter of [{ stage: "released" }, { releasedIn: "240" }]) {
    const { body } = await call("list_change_requests", filter);
    expect(body).toMatchObject({ changeRequests: [{ id, releasedIn: "240" }], total: 1 });
  }
  // OpenTester's tool has no such input.
  expect((await tool("list_change_requests", { stage: "released" })).error.code).toBe(
    "invalid_input",
  );
});

test("a report is added and given a status", async () => {
  const added = await call("add_feedback", { title: NASTY, description: "a\r\nb" });
  expect(added.status).toBe(201);
  expect(added.body.feedback).toMatchObject({ title: NASTY, kind: "bug", description: "a\r\nb" });
  const issueId = added.body.feedback.id;
  const { body } = await call("set_feedback_status", { issueId, status: "fixed" });
  expect(body.feedback.status).toBe("fixed");
  expect(body).toEqual(await tool("get_feedback", { issueId }));
});

test("a report is found, claimed, noted and read whole, and its change request withdrawn", async () => {
  const { id } = await app.report({ title: "The marmalade jar is empty" });
  const issueIds = [id];
  const found = await call("search_feedback", { query: "marmalade", limit: 1 });
  expect(found.body.feedback).toMatchObject([{ id }]);
  const claim = (claimId) => call("claim_feedback", { claimId, issueIds });
  expect((await claim("first")).body.claim).toMatchObject({ claimId: "first", issueIds });
  expect((await claim("second")).status).toBe(409);
  const noted = await call("update_feedback", {
    issueIds,
    status: "confirmed",
    note: "Seen twice",
  });
  expect(noted.body.feedback).toEqual([{ id, status: "confirmed", duplicateOf: null }]);
  const { fields } = (await call("get_full_text", { issueId: id })).body;
  expect(fields.map(({ text }) => text)).toContainEqual(expect.stringContaining("Seen twice"));
  const changeRequestId = (await app.changeRequest([{ id }])).id;
  const withdrawn = await call("update_change_request", { changeRequestId, withdraw: true });
  expect(withdrawn.body.changeRequest.stage).toBe("withdrawn");
});

test("every operation needs the scope that the document names", async () => {
  expect(operations.length).toBeGreaterThanOrEqual(10);
  const ids = { issueId: report.id, changeRequestId: change.id };
  for (const { operationId, security } of operations) {
    const scopes = security[0].token;
    for (const scope of scopes) {
      const others = await app.token(...SCOPES.filter((one) => !hasScope([one], scope)));
      expect((await call(operationId, ids, others.token)).status).toBe(403);
    }
    expect((await call(operationId, ids, (await app.token(...scopes)).token)).status).toBe(400);
    const unknown = await call(operationId, ids, "otl_unknown");
    expect([unknown.status, unknown.headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
  }
});

test("another app's token finds nothing", async () => {
  const { token } = await (await site.newApp()).token("admin");
  for (const [name, input] of [
    ["get_feedback", { issueId: report.id }],
    ["set_feedback_status", { issueId: report.id, status: "closed" }],
    ["create_change_request", creation()],
    ["get_change_request", { changeRequestId: change.id }],
    ["attach_pull_request", attaching(PR)],
  ]) {
    expect((await call(name, input, token)).status).toBe(404);
  }
  for (const name of ["list_feedback", "list_change_requests"]) {
    expect((await call(name, {}, token)).body.total).toBe(0);
  }
});

test("a session's cookie is no token", async () => {
  expect((await (await app.signIn("admin")).send("/api/v1/feedback")).status).toBe(401);
});

test("a tool's whole input is a good body, but only for the record in the path", async () => {
  const path = `/change-requests/${change.id}/pull-request`;
  expect((await raw("PUT", path, JSON.stringify(attaching(PR)))).status).toBe(200);
  const other = await raw("PUT", path, JSON.stringify({ changeRequestId: report.id, url: PR }));
  expect(other.body.error.message).toContain("differs from the one in the path");
});

test.each([
  ["broken JSON", 400, "one JSON object", "POST", "/feedback", "{"],
  ["an array", 400, "one JSON object", "POST", "/feedback", "[]"],
  ["Latin-1", 400, "UTF-8", "POST", "/feedback", Buffer.from('{"title":"é"}', "latin1")],
  ["a query on a post", 400, "takes no query", "POST", "/feedback?kind=bug", '{"title":"T"}'],
  ["a repeated filter", 400, "twice", "GET", "/feedback?status=open&status=fixed"],
  ["another method", 405, "only GET, PATCH, POST", "DELETE", "/feedback"],
  ["a body past 1 MB", 413, "1 MB", "POST", "/feedback", " ".repeat(1024 * 1024 + 1)],
])("%s is refused with %i", async (_, status, message, ...request) => {
  expect(await raw(...request)).toMatchObject({
    status,
    body: { error: { code: "invalid_input", message: expect.stringContaining(message) } },
  });
});
