import { randomUUID } from "node:crypto";
import { TOKEN_PRESETS } from "../../../../src/core/contract/scopes.js";
import { prune } from "../../../../src/tracker/store/access/retention.js";
import { listTokens, revokeToken } from "../../../../src/tracker/store/access/tokens.js";
import { freshDatabase } from "../../../support/database.js";
import { runCli } from "../../../support/process.js";
import { startServer } from "../../../support/server.js";
import { NASTY, posting, startSite, visitor } from "../site.js";
import { AUTHORIZE, codeIn, decide, oauthClient, statusWith } from "./client.js";

const PAST = "2020-01-01T00:00:00.000Z";
const KEY = { OPENTESTER_LINK_ENCRYPTION_KEY: "a key that every instance of a test shares" };

let site, app, admin;
beforeAll(async () => {
  site = await startSite({ env: KEY });
  app = await site.newApp();
  admin = await app.signIn("admin");
});

async function connected(person = admin, options, fields) {
  const client = oauthClient(site.url, options);
  const call = await client.approvedBy(person, fields);
  const grants = (await listTokens(site.db, app.id)).filter(({ kind }) => kind === "grant");
  return { ...client, ...client.kept.tokens, call, grant: grants[0] };
}

const refreshing = ({ refresh_token }) => ({ grant_type: "refresh_token", refresh_token });
const INVALID_GRANT = { status: 400, error: "invalid_grant" };

test("a client that knows only the URL gets an agent's scopes in one app, under both names", async () => {
  const [report, elsewhere] = [await app.report(), await (await site.newApp()).report()];
  const { call, grant, expires_in, access_token } = await connected();
  expect([grant.name, grant.scopes.toSorted(), expires_in]).toEqual([
    "test via Test agent",
    TOKEN_PRESETS.agent.toSorted(),
    3600,
  ]);
  await call("update_feedback", { issueIds: [report.id], note: "Seen." });
  expect((await admin.open(`/reports/${report.id}`)).text).toContain("by test via Test agent");
  const confirmed = await call("update_feedback", { issueIds: [report.id], status: "confirmed" });
  expect(confirmed.error.code).toBe("forbidden");
  expect((await call("get_feedback", { issueId: elsewhere.id })).error.code).toBe("not_found");

  const headers = { authorization: `Bearer ${access_token}` };
  expect((await fetch(`${site.url}/api/v1/feedback`, { headers })).status).toBe(401);
  expect((await site.visitor().post("/sign-in", { token: access_token })).status).toBe(401);
});

test("a grant has what the person ticked, and no more than their own", async () => {
  const scope = ["feedback:read", "feedback:write", "admin"];
  expect((await connected(admin, {}, { scope })).grant.scopes).toEqual(scope.slice(0, 2));
  const reader = await app.signIn("feedback:read");
  expect((await connected(reader, {}, { scope })).grant.scopes).toEqual(["feedback:read"]);
  const url = await oauthClient(site.url).start();
  expect(await decide(reader, url, { scope: "feedback:write" })).toBeNull();
  expect(await decide(admin, url, { app: (await site.newApp()).id })).toBeNull();
});

test("nothing approves but the button, even for a client that was approved before", async () => {
  const { kept } = await connected();
  const url = kept.authorizeUrl;
  for (const more of ["", "&prompt=none", "&decision=approve"]) {
    const page = await admin.open(url + more);
    expect([page.status, page.text]).toEqual([200, expect.stringContaining("Connect Test agent?")]);
    expect(page.headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  }
  expect(await decide(admin, url, { csrf: "" })).toBeNull();
  for (const decision of ["deny", []]) {
    const { searchParams } = new URL(await decide(admin, url, { decision }));
    expect(Object.fromEntries(searchParams)).toEqual({
      error: "access_denied",
      error_description: expect.any(String),
      state: "a state",
      iss: site.url,
    });
  }
  expect((await admin.send("/oauth2/consent", posting({ accept: true }))).status).toBe(404);
});

test("a client's name is text, on one line", async () => {
  const client = oauthClient(site.url, { client_name: `\u202e\n${NASTY}` });
  const page = await admin.open(await client.start());
  expect(page.text).toContain(`Connect ${NASTY.slice(0, 40)}`);
  await client.approvedBy(admin);
  for (const { html } of [page, await admin.open("/admin/tokens")]) {
    expect(html).not.toMatch(/<img src=x|<script>alert|\u202e/);
  }
});

test.each([
  ["a foreign redirect", "redirect_uri", "https://other.test/callback", "redirect"],
  ["another path on loopback", "redirect_uri", "http://127.0.0.1:8787/other", "redirect"],
  ["another resource", "resource", "https://other.test/mcp", "another server"],
  ["no PKCE", "code_challenge", undefined, "pkce"],
  ["plain PKCE", "code_challenge_method", "plain", "S256"],
  ["an unknown client", "client_id", "nobody", "client not found"],
  ["NUL in its ID", "client_id", "a\0b", "refused"],
])("a request with %s is refused on our page", async (_, name, value, words) => {
  const url = await oauthClient(site.url).start();
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  const page = await admin.open(url);
  expect([page.status, page.text]).toEqual([400, expect.stringContaining(words)]);
  const { csrf } = (await admin.open("/admin/tokens")).fields("/sign-out");
  const form = { csrf, app: app.id, scope: "feedback:read", decision: "approve" };
  expect((await admin.send(url, posting(form))).status).toBe(400);
});

test("a code needs its verifier and resource, and its reuse ends what it gave", async () => {
  const client = oauthClient(site.url);
  const code = codeIn(await decide(admin, await client.start()));
  const request = {
    grant_type: "authorization_code",
    redirect_uri: client.provider.redirectUrl,
    code_verifier: client.kept.verifier,
    code,
  };
  const wrong = await client.exchange({ ...request, code_verifier: "x".repeat(43) });
  expect(wrong).toMatchObject(INVALID_GRANT);
  const foreign = await client.exchange({ ...request, resource: "https://other.test/mcp" });
  expect(foreign).toMatchObject({ status: 400, error: "invalid_target" });
  const tokens = await client.exchange(request);
  expect(await statusWith(site, tokens.access_token)).toBe(200);
  expect(await client.exchange(request)).toMatchObject(INVALID_GRANT);
  expect(await statusWith(site, tokens.access_token)).toBe(401);
  expect(await client.exchange(refreshing(tokens))).toMatchObject(INVALID_GRANT);
});

test("an expired token is refreshed, also after signing out, and a reused refresh token ends that grant", async () => {
  const person = await app.signIn("feedback:read");
  const [other, client] = [await connected(person), await connected(person)];
  await (await person.open("/")).submit("/sign-out");
  const expire = site.db.updateTable("oauthAccessToken").set({ expiresAt: PAST });
  await expire.where("userId", "=", client.grant.id).execute();
  expect(await statusWith(site, client.access_token)).toBe(401);
  expect(await client.call("list_feedback")).toHaveProperty("total");
  const { tokens } = client.kept;
  expect(tokens.refresh_token).not.toBe(client.refresh_token);

  expect(await client.exchange(refreshing(client))).toMatchObject(INVALID_GRANT);
  expect(await statusWith(site, tokens.access_token)).toBe(401);
  expect(await client.exchange(refreshing(tokens))).toMatchObject(INVALID_GRANT);
  expect(await statusWith(site, other.access_token)).toBe(200);
});

test.each([
  [
    "it is revoked on the Tokens page",
    async ({ id }) => {
      const page = await admin.open("/admin/tokens");
      expect(page.text).toMatch(/test via Test agent Active.*?Connected clientLast used/s);
      await page.submit("/admin/tokens/revoke", { id });
    },
  ],
  ["its person's token is revoked", (_, id) => revokeToken(site.db, app.id, id)],
  [
    "its person's token expires",
    (_, id) =>
      site.db.updateTable("tokens").set({ expiresAt: PAST }).where("id", "=", id).execute(),
  ],
])("a grant ends at once when %s, and its client asks again", async (_, end) => {
  const person = await app.signIn("feedback:read");
  const client = await connected(person);
  await end(client.grant, person.tokenId);
  expect(await statusWith(site, client.access_token)).toBe(401);
  expect(await client.exchange(refreshing(client))).toMatchObject(INVALID_GRANT);
  expect((await client.start()).pathname).toBe(AUTHORIZE);
});

test("a failing database does not tell a client that its grant has ended", async () => {
  const client = await connected();
  const rename = (from, to) => site.db.schema.alterTable(from).renameTo(to).execute();
  for (const table of ["oauthClient", "oauthRefreshToken"]) {
    await rename(table, "away");
    const reply = await client.exchange(refreshing(client)).finally(() => rename("away", table));
    expect(reply).toMatchObject({ status: 500, error: "server_error" });
  }
  expect(await client.exchange(refreshing(client))).toMatchObject({ status: 200 });
});

test("the owner is named, and their client outlives the first link's session", async () => {
  const fresh = await startSite();
  const owner = fresh.visitor();
  const inbox = await owner.post(/http:\S+\/sign-in\/\S+/.exec(fresh.output.stderr)[0], {
    name: " 김민지 ",
  });
  const report = await (await fresh.newApp("default")).report();
  const call = await oauthClient(fresh.url).approvedBy(owner);
  await call("update_feedback", { issueIds: [report.id], note: "Seen." });
  expect((await owner.open(`/reports/${report.id}`)).text).toContain("by 김민지 via Test agent");
  await inbox.submit("/sign-out", { anyway: "yes" });
  expect(await call("list_feedback")).toMatchObject({ total: 1 });
});

test("each step may reach another instance, but a token is good only for its own address", async () => {
  const instance = (...args) => startServer({ database: site.database, env: KEY, args });
  const [twin, elsewhere] = await Promise.all([instance("--public-url", site.url), instance()]);
  const client = oauthClient(site.url, { token_endpoint_auth_method: "client_secret_post" });
  const url = await client.start();
  const form = { ...(await admin.open(url)).fields(AUTHORIZE), decision: "approve" };
  const atTwin = visitor(twin.url, {}, admin.cookies);
  const approved = await atTwin.send(url.pathname + url.search, posting(form));
  await client.finish(approved.headers.get("location"));
  const request = refreshing(client.kept.tokens);
  expect(await client.exchange(request, twin.url)).toMatchObject({ error: "invalid_client" });
  const { client_secret } = client.kept.client;
  const { access_token } = await client.exchange({ ...request, client_secret }, twin.url);
  const statuses = [site, twin, elsewhere].map((server) => statusWith(server, access_token));
  expect(await Promise.all(statuses)).toEqual([200, 200, 401]);
});

test("a grant survives export and restore, and the export holds none of its secrets", async () => {
  const client = await connected(admin, { token_endpoint_auth_method: "client_secret_post" });
  const { client_secret } = client.kept.client;
  const { stdout: input } = await runCli(["export", "--database", site.database]);
  for (const secret of [client.access_token, client.refresh_token, client_secret]) {
    expect(input).not.toContain(secret.slice(5));
  }
  const database = await freshDatabase();
  expect(await runCli(["restore", "-", "--database", database], { input })).toMatchObject({
    code: 0,
  });
  const restored = await startServer({ database, env: KEY, args: ["--public-url", site.url] });
  expect(await statusWith(restored, client.access_token)).toBe(200);
  const fresh = await client.exchange({ ...refreshing(client), client_secret }, restored.url);
  expect(await statusWith(restored, fresh.access_token)).toBe(200);
});

test("after a day, only the clients that someone approved are kept", async () => {
  const [used, unused, young] = [await connected(), oauthClient(site.url), oauthClient(site.url)];
  await unused.start();
  await site.db.updateTable("oauthClient").set({ createdAt: PAST }).execute();
  await young.start();
  await prune(site.db, 0);
  const left = (await site.db.selectFrom("oauthClient").select("clientId").execute()).map(
    ({ clientId }) => clientId,
  );
  const isLeft = ({ kept }) => left.includes(kept.client.client_id);
  expect([used, unused, young].map(isLeft)).toEqual([true, false, true]);
  expect(await statusWith(site, used.access_token)).toBe(200);
  expect(await statusWith(site, `otla_${randomUUID()}`)).toBe(401);
});
