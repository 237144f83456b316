import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { auth } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { pino } from "pino";
import { mcpHandler } from "../../../../src/apps/mcp/http.js";
import { createWebApp } from "../../../../src/tracker/web/app.js";
import { bodiesInFlight } from "../../../../src/tracker/web/http/bodies.js";
import { listenOnLoopback, serveOnLoopback } from "../../../support/loopback.js";
import { onCleanUp } from "../../../support/scratch.js";
import { posting } from "../site.js";

export const AUTHORIZE = "/oauth2/authorize";
export const DOCUMENT_URL = "https://client.test/metadata.json";

/** The SDK's OAuth client, with its state in `kept`. Like real ones, it sends no `application_type`. */
export function oauthClient(origin, { redirect = "http://127.0.0.1:8787/callback", ...more } = {}) {
  const { clientMetadataUrl, ...metadata } = more;
  const kept = {};
  const serverUrl = new URL("/mcp", origin);
  const provider = {
    redirectUrl: redirect,
    clientMetadataUrl,
    clientMetadata: {
      client_name: "Test agent",
      redirect_uris: [redirect],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none",
      ...metadata,
    },
    state: () => "a state",
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    redirectToAuthorization: (url) => void (kept.authorizeUrl = url),
    invalidateCredentials: () => void (kept.tokens = undefined),
  };

  async function connect() {
    const client = new Client({ name: "test", version: "0" });
    await client.connect(new StreamableHTTPClientTransport(serverUrl, { authProvider: provider }));
    onCleanUp(() => client.close());
    return async (name, input = {}) =>
      (await client.callTool({ name, arguments: input })).structuredContent;
  }

  /** Starts from nothing but the server's URL, and gives the address that the person must open. */
  async function start() {
    await expect(connect()).rejects.toThrow("Unauthorized");
    return kept.authorizeUrl;
  }

  const finish = (back) => auth(provider, { serverUrl, authorizationCode: codeIn(back) });

  return {
    kept,
    provider,
    connect,
    start,
    finish,
    /** The whole flow, for a signed-in `visitor`. It gives a way to call the tools. */
    async approvedBy(person, fields) {
      await finish(await decide(person, await start(), fields));
      return connect();
    },
    /** A bare request to the token endpoint, which gives its reply with the status. */
    async exchange(fields, at = origin) {
      const body = new URLSearchParams({ client_id: kept.client.client_id, ...fields });
      const response = await fetch(`${at}/oauth2/token`, { method: "POST", body });
      return { status: response.status, ...(await response.json()) };
    },
  };
}

export const codeIn = (url) => new URL(url).searchParams.get("code");

/** Presses Approve on the consent page, and gives where that leads. */
export async function decide(person, url, fields) {
  const page = await person.open(url);
  const ticked = page
    .all("input")
    .filter(({ attribs }) => attribs.name === "scope" && "checked" in attribs);
  const scope = ticked.map(({ attribs }) => attribs.value);
  const form = { ...page.fields(AUTHORIZE), scope, decision: "approve", ...fields };
  return (await person.send(url, posting(form))).headers.get("location");
}

/** The status with which `/mcp` answers a token. */
export async function statusWith({ url }, token) {
  const response = await fetch(`${url}/mcp`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${token}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" }),
  });
  await response.text();
  return response.status;
}

/**
 * A second server on `db`, for which `DOCUMENT_URL` is a loopback server that has `document`. The
 * real one fetches only from public addresses.
 */
export async function serveWithDocument(db, document) {
  const fetched = [];
  const publisher = await serveOnLoopback((request, response) => {
    fetched.push(request.url);
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify({ client_id: DOCUMENT_URL, ...document }));
  });
  const server = createServer();
  const url = `http://127.0.0.1:${await listenOnLoopback(server)}`;
  const app = createWebApp({
    db,
    log: pino({ level: "silent" }),
    publicUrl: new URL(url),
    trustProxy: [],
    bodies: bodiesInFlight(),
    mcp: mcpHandler({ db, optionalTools: [], readOnly: false }),
    githubPeople: {},
    fetchPublic: (address, init) => fetch(publisher + new URL(address).pathname, init),
  });
  server.on("request", getRequestListener(app.fetch));
  return { url, fetched };
}
