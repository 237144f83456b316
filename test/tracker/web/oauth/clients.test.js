import dns from "node:dns/promises";
import { syncBuiltinESMExports } from "node:module";
import { createServer } from "node:net";
import { oauthProvider } from "@better-auth/oauth-provider";
import { listenOnLoopback } from "../../../support/loopback.js";
import { tablesOf } from "../../store/full-store.js";
import { startSite, visitor } from "../site.js";
import { decide, DOCUMENT_URL, oauthClient, serveWithDocument } from "./client.js";

const CURSOR = [
  "cursor://anysphere.cursor-mcp/oauth/callback",
  "https://editor.test/agents/mcp/oauth/callback",
  "http://localhost:8787/callback",
];
const LOOPBACK = ["http://localhost/callback", "http://127.0.0.1/callback"];
const VS_CODE = ["http://127.0.0.1:33418/", "https://editor.test/redirect"];
const HOSTED = ["https://chat.test/api/mcp/auth_callback"];
/** What each client registers, and the address that it then uses. */
const EITHER_WAY = [
  [HOSTED, HOSTED[0]],
  [LOOPBACK, "http://localhost:50123/callback"],
  [LOOPBACK, "http://127.0.0.1:50123/callback"],
  [VS_CODE, "http://127.0.0.1:50123/"],
  [VS_CODE, VS_CODE[1]],
];

let site, admin;
beforeAll(async () => {
  site = await startSite({ args: ["--trust-proxy", "127.0.0.1"] });
  admin = await (await site.newApp()).signIn("admin");
});

const register = (fields, from) =>
  fetch(`${site.url}/oauth2/register`, {
    method: "POST",
    headers: { "content-type": "application/json", "x-forwarded-for": from },
    body: JSON.stringify({ redirect_uris: HOSTED, token_endpoint_auth_method: "none", ...fields }),
  });

async function expectConnects(client, person, redirect) {
  const url = await client.start();
  expect((await person.open(url)).text).toMatch(
    new RegExp(`sent to (cursor://)?${new URL(redirect).host}`),
  );
  const back = await decide(person, url);
  expect(back.split("?")[0]).toBe(redirect);
  expect(new URL(back).searchParams.get("iss")).toBe(url.origin);
  await client.finish(back);
  expect(await (await client.connect())("list_feedback")).toMatchObject({ total: 0 });
  expect(client.kept.tokens.refresh_token).toBeDefined();
}

test("the challenge leads to both documents, which a page of any origin may read", async () => {
  const { status, headers } = await fetch(site.mcpUrl, { method: "POST" });
  const [, url] = /^Bearer resource_metadata="(.+?)", scope=".+"$/.exec(
    headers.get("www-authenticate"),
  );
  const origin = { origin: "https://inspector.test" };
  const read = async (address) => {
    const response = await fetch(address, { headers: origin });
    expect(response.headers.get("access-control-allow-origin")).toBe("*");
    return response.json();
  };
  const { resource, authorization_servers } = await read(url);
  expect([status, resource, authorization_servers]).toEqual([401, site.mcpUrl, [site.url]]);
  const metadata = await read(`${site.url}/.well-known/oauth-authorization-server`);
  expect(metadata).toMatchObject({
    issuer: site.url,
    code_challenge_methods_supported: ["S256"],
    client_id_metadata_document_supported: true,
    authorization_response_iss_parameter_supported: true,
    grant_types_supported: ["authorization_code", "refresh_token"],
    token_endpoint_auth_methods_supported: expect.arrayContaining(["none"]),
    scopes_supported: expect.arrayContaining(["offline_access"]),
  });
  const endpoints = Object.keys(metadata).filter((key) => key.endsWith("_endpoint"));
  expect(endpoints).toHaveLength(4);
  for (const key of endpoints.filter((one) => one !== "authorization_endpoint")) {
    const response = await fetch(metadata[key], { method: "POST", headers: origin });
    expect([key, response.status, response.headers.get("access-control-allow-origin")]).toEqual([
      key,
      400,
      "*",
    ]);
  }
  expect((await fetch(site.mcpUrl, { method: "POST", headers: origin })).status).toBe(403);
});

test.each([...EITHER_WAY, ...CURSOR.map((redirect) => [CURSOR, redirect])])(
  "a client that registers %j is sent back to %s",
  (redirect_uris, redirect) =>
    expectConnects(oauthClient(site.url, { redirect, redirect_uris }), admin, redirect),
);

test.each(EITHER_WAY)(
  "a client whose document has %j is sent back to %s",
  async (redirect_uris, redirect) => {
    const { clientMetadata } = oauthClient(site.url, { redirect_uris }).provider;
    const { url, fetched } = await serveWithDocument(site.db, clientMetadata);
    const client = oauthClient(url, { redirect, clientMetadataUrl: DOCUMENT_URL });
    const person = visitor(url, {}, admin.cookies);
    await expectConnects(client, person, redirect);
    expect((await person.open(client.kept.authorizeUrl)).text).toContain("by client.test");
    expect([client.kept.client.client_id, fetched]).toEqual([DOCUMENT_URL, ["/metadata.json"]]);
  },
);

test("a stranger cannot make the server fetch a document", async () => {
  const { url, fetched } = await serveWithDocument(site.db, {});
  const client = oauthClient(url, { clientMetadataUrl: "https://client.test/new.json" });
  expect((await visitor(url).open(await client.start())).path).toMatch(/^\/sign-in/);
  const reply = await client.exchange({ grant_type: "refresh_token", refresh_token: "otlr_x" });
  expect([reply.error, fetched]).toEqual(["invalid_client", []]);
});

test.each(["127.0.0.1", "localhost", "client.example.com"])(
  "no document is fetched from %s, which is on loopback",
  async (host) => {
    let connections = 0;
    const port = await listenOnLoopback(createServer((socket) => (connections++, socket.end())));
    const [{ lookup }, looked] = [dns, []];
    dns.lookup = async (name) => (looked.push(name), [{ address: "127.0.0.1", family: 4 }]);
    syncBuiltinESMExports();
    const client = oauthClient(site.url, { clientMetadataUrl: `https://${host}:${port}/c.json` });
    const page = await admin.open(await client.start()).finally(() => {
      dns.lookup = lookup;
      syncBuiltinESMExports();
    });
    expect([page.status, connections]).toEqual([400, 0]);
    expect(looked).toEqual(host.endsWith(".com") ? [host] : []);
  },
);

test.each([
  ["a long name", { client_name: "x".repeat(201) }],
  ["NUL", { client_name: "a\0b" }],
  ["eleven addresses", { redirect_uris: Array(11).fill(HOSTED[0]) }],
  ["a long address", { redirect_uris: [HOSTED[0] + "x".repeat(1000)] }],
  ["a script for an address", { redirect_uris: ["javascript://x/%0aalert(1)"] }],
  ["plain HTTP off loopback", { redirect_uris: ["http://chat.test/callback"] }],
  ["no person", { grant_types: ["client_credentials"] }],
])("a registration with %s is refused", async (_, fields) => {
  const response = await register(fields, "192.0.2.1");
  expect([response.status, (await response.json()).error]).toEqual([
    400,
    expect.stringMatching(/^invalid_/),
  ]);
});

test("a registration keeps no other field, and one network makes thirty in ten minutes", async () => {
  const fields = { skip_consent: true, scope: "openid admin", logo_uri: "x".repeat(100_000) };
  const replies = await Promise.all(
    Array.from({ length: 31 }, () => register(fields, "192.0.2.2")),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([...Array(30).fill(201), 429]);
  expect((await register({}, "192.0.2.3")).status).toBe(201);
  const rows = await site.db.selectFrom("oauthClient").selectAll().execute();
  expect(rows.filter(({ skipConsent, icon }) => skipConsent || icon)).toEqual([]);
});

test("our migrations give the library every column that it has", async () => {
  const tables = await tablesOf(site.db);
  const { schema } = oauthProvider({ loginPage: "/", consentPage: "/" });
  expect(Object.keys(schema)).toContain("oauthClient");
  for (const [name, { fields }] of Object.entries(schema)) {
    expect(tables[name]?.toSorted()).toEqual(["id", ...Object.keys(fields)].sort());
  }
});
