import { request } from "node:http";
import { serveOnLoopback } from "../../support/loopback.js";
import { behindTls, certificate, startProxy } from "../../support/tls.js";
import { actionWorlds } from "./world.js";

// Only the proxy can reach these: the name resolves nowhere, and nothing listens at the address,
// which is loopback in a spelling that is not exempt from proxies.
const NAME = "tracker.invalid";
const ADDRESS = "[::ffff:7f00:1]";
const trusted = certificate(`IP:127.0.0.1,DNS:${NAME}`);
const newWorld = actionWorlds();

/** The tracker under NAME, which it would refuse as a Host. */
async function namedTracker({ mcpUrl }) {
  return serveOnLoopback((incoming, response) => {
    const headers = { ...incoming.headers, host: "localhost" };
    incoming.pipe(
      request(mcpUrl, { method: incoming.method, headers }, (reply) => {
        reply.pipe(response.writeHead(reply.statusCode, reply.headers));
      }),
    );
  });
}

test.each([
  ["https", "https"],
  ["https", "http"],
  ["http", "https"],
])("GitHub on %s and the tracker on %s link, on few connections", async (onGitHub, onTracker) => {
  const { github, tracker, named, run } = await newWorld();
  const fronts = [await behindTls(github.url, trusted), await behindTls(tracker.mcpUrl, trusted)];
  if (onGitHub === "https") github.url = fronts[0].url;
  const inputs = onTracker === "https" ? { "tracker-url": fronts[1].url } : {};
  const { id, pull } = await named();
  expect(await run(pull, inputs, trusted.env)).toMatchObject({ code: 0, linked: [id] });
  expect(pull.comments).toHaveLength(1);
  expect(fronts[0].connections + fronts[1].connections).toBeLessThanOrEqual(5);
});

test("https_proxy is used with its password, for one tunnel", async () => {
  const { named, run, tracker } = await newWorld();
  const proxy = await startProxy((await behindTls(await namedTracker(tracker), trusted)).url);
  const env = { https_proxy: proxy.url.replace("//", "//ci:p%40ss@"), ...trusted.env };
  const { id, pull } = await named();
  const result = await run(pull, { "tracker-url": `https://${NAME}/mcp` }, env);
  expect(result).toMatchObject({ code: 0, linked: [id] });
  expect(proxy.tunnels).toEqual([
    { url: `${NAME}:443`, authorization: `Basic ${btoa("ci:p@ss")}` },
  ]);
});

test("http_proxy is used for an http:// tracker", async () => {
  const { named, run, tracker } = await newWorld();
  const proxy = await startProxy(await namedTracker(tracker));
  const { id, pull } = await named();
  const inputs = { "tracker-url": `http://${NAME}/mcp`, "allow-http": true };
  expect(await run(pull, inputs, { http_proxy: proxy.url })).toMatchObject({ linked: [id] });
});

test("behind a proxy, a tracker's IP address is what its certificate must name", async () => {
  const { named, run, tracker } = await newWorld();
  const { pull } = await named();
  const other = certificate("IP:127.0.0.1,DNS:localhost");
  const proxy = await startProxy((await behindTls(tracker.mcpUrl, other)).url);
  const inputs = { "tracker-url": `https://${ADDRESS}:2/mcp` };
  const { summary } = await run(pull, inputs, { https_proxy: proxy.url, ...other.env });
  expect(summary).toContain("ERR_TLS_CERT_ALTNAME_INVALID");
});

test("a CA that is not named is not trusted, and the error says how to name it", async () => {
  const { named, run, tracker } = await newWorld();
  const { url } = await behindTls(tracker.mcpUrl, trusted);
  const result = await run((await named()).pull, { "tracker-url": url });
  expect(result).toMatchObject({ code: 1, linked: [] });
  expect(result.summary).toContain("NODE_EXTRA_CA_CERTS");
});

test("a proxy's refusal is not blamed on the token", async () => {
  const { named, run } = await newWorld();
  const proxy = await startProxy(undefined, "403 Forbidden");
  const inputs = { "tracker-url": `https://${NAME}/mcp` };
  const { summary } = await run((await named()).pull, inputs, { https_proxy: proxy.url });
  expect(summary).toMatch(/PROXY_403.*https_proxy/);
});
