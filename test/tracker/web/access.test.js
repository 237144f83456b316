import { randomUUID } from "node:crypto";
import { hasScope, SCOPES } from "../../../src/core/contract/scopes.js";
import { startSite } from "./site.js";

let site, app, report, change;
beforeAll(async () => {
  site = await startSite();
  app = await site.newApp();
  report = await app.report({ title: "Private report" });
  change = await app.changeRequest([report], { title: "Private change" });
});

const fill = (path) => path.replace("REPORT", report.id).replace("CHANGE", change.id);
const csrfOf = async (person) => (await person.open("/")).fields("/sign-out");

describe.each([
  ["GET", "/reports", "feedback:read"],
  ["GET", "/attention", "feedback:read"],
  ["GET", "/releases", "work-items:read"],
  ["GET", "/reports/REPORT", "feedback:read"],
  ["GET", "/reports/REPORT/screenshots/1", "feedback:read"],
  ["POST", "/reports/1/screenshots/1", "feedback:write"],
  ["POST", "/reports/status", "feedback:write"],
  ["POST", "/reports/status/undo", "feedback:write"],
  ...["notes", "duplicate"].map((end) => ["POST", `/reports/1/${end}`, "feedback:triage"]),
  ["GET", "/change-requests/CHANGE/edit", "work-items:read"],
  ...["edit", "reports", "withdraw"].map((end) => [
    "POST",
    `/change-requests/1/${end}`,
    "work-items:write",
  ]),
  ["GET", "/change-requests", "work-items:read"],
  ["GET", "/change-requests/CHANGE", "work-items:read"],
  ["GET", "/change-requests/new?report=REPORT", "feedback:read"],
  ["GET", "/change-requests/new?report=REPORT", "work-items:write"],
  ["POST", "/change-requests", "work-items:write"],
  ...["form", "tokens", "github"].map((page) => ["GET", `/admin/${page}`, "admin"]),
  ...[
    "form",
    "form/name",
    "tokens",
    "tokens/revoke",
    "github/bind",
    "github/unbind",
    "github/retry",
    "github/retry-all",
    "webhooks",
    ...["test", "enable", "remove"].map((end) => `webhooks/${end}`),
  ].map((page) => ["POST", `/admin/${page}`, "admin"]),
])("%s %s", (method, path, scope) => {
  test(`needs a session with ${scope}`, async () => {
    const others = SCOPES.filter((other) => !hasScope([other], scope));
    const person = await app.signIn(...others);
    const csrf = await csrfOf(person);
    const go = ({ open, post }) => (method === "GET" ? open(fill(path)) : post(path, csrf));
    expect((await go(site.visitor())).path).toMatch(/^\/sign-in/);
    const page = await go(person);
    expect(page.status).toBe(403);
    expect(page.text).toContain(`lacks the ${scope} scope`);
  });
});

test("a reader of reports is shown no control and no change request", async () => {
  const person = await app.signIn("feedback:read");
  for (const path of ["/reports", `/reports/${report.id}`]) {
    const page = await person.open(path);
    expect(page.text).toContain("Private report");
    expect(page.html).not.toMatch(/checkbox|name="status"|change.request|\/admin/i);
  }
});

test("a reader of change requests is shown no report", async () => {
  const person = await app.signIn("work-items:read");
  expect((await person.open("/")).titles).toEqual(["Private change"]);
  const page = await person.open(`/change-requests/${change.id}`);
  expect(page.text).toContain("1 report");
  expect(page.html).not.toContain("Private report");
});

test("whoever may create a change request, but not read one, is given its line", async () => {
  const own = await site.newApp();
  const person = await own.signIn("feedback:read", "work-items:write");
  const form = await person.open(`/change-requests/new?report=${(await own.report()).id}`);
  const page = await form.submit("/change-requests", { instructions: "Do it" });
  expect(page.text).toContain(`OpenTester: ${(await own.changeRequests())[0].id}`);
});

test("only an admin's empty inbox has the form's link", async () => {
  const empty = await site.newApp();
  const page = await (await empty.signIn("feedback:read")).open("/");
  expect(page.text).toContain("Ask an admin for its link");
  expect(page.html).not.toContain(await empty.formPath());
});

test("another app's admin reaches nothing of this one", async () => {
  const { id } = await app.token("admin");
  const stranger = await (await site.newApp()).signIn("admin");
  const csrf = await csrfOf(stranger);
  const input = { title: "T", instructions: "I", clientRequestId: randomUUID() };
  const refused = [
    await stranger.open(`/reports/${report.id}`),
    await stranger.open(`/change-requests/${change.id}`),
    await stranger.open(`/change-requests/new?report=${report.id}`),
    await stranger.post("/change-requests", { ...csrf, ...input, reports: report.id }),
    await stranger.post("/reports/status", { ...csrf, report: report.id, status: "closed" }),
    await stranger.post(`/reports/${report.id}/notes`, { ...csrf, note: "N" }),
    await stranger.post(`/reports/${report.id}/duplicate`, { ...csrf, undo: "1" }),
    await stranger.open(`/change-requests/${change.id}/edit`),
    await stranger.post(`/change-requests/${change.id}/withdraw`, csrf),
    await stranger.post("/admin/tokens/revoke", { ...csrf, id }),
  ];
  expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 404));
  const lists = [`/reports?search=${report.id}`, "/change-requests", "/admin/tokens"];
  for (const page of [...refused, ...(await Promise.all(lists.map((p) => stranger.open(p))))]) {
    expect(page.html).not.toContain("Private");
  }
  expect((await stranger.open("/admin/tokens")).html).not.toContain(id);
});

test("an admin creates a token, sees it once, and revokes it", async () => {
  const admin = await (await site.newApp()).signIn("admin");
  const form = await admin.open("/admin/tokens");
  const refused = await form.submit("/admin/tokens", { name: "CI", preset: "other" });
  expect(refused.text).toContain("at least one scope");
  const typed = { scope: ["feedback:read"], expiresInDays: "7" };
  const made = await refused.submit("/admin/tokens", typed);
  expect(made.headers.get("cache-control")).toBe("no-store");
  const [token] = /otl_[\w-]{43}/.exec(made.text);
  const headers = { authorization: `Bearer ${token}` };
  const status = async () => (await fetch(`${site.url}/api/v1/feedback`, { headers })).status;
  expect(await status()).toBe(200);
  const list = await admin.open("/admin/tokens");
  expect(list.text).toMatch(/CI Activefeedback:read.*Expires/);
  expect(list.html).not.toContain(token);
  expect((await list.submit("/admin/tokens/revoke")).text).toContain("CI Revoked");
  expect(await status()).toBe(401);
});

test.each([
  ["/nowhere", 404, "text/html"],
  ["/api/v1/nowhere", 404, "application/json"],
  ["/.well-known/openid-configuration", 404, "application/json"],
  ["/mcp", 401, "application/json"],
  ["/healthz", 200, "application/json"],
  ["/assets/style.css", 200, "text/css"],
])("%s answers %i as %s", async (path, status, type) => {
  const response = await fetch(site.url + path);
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toContain(type);
});
