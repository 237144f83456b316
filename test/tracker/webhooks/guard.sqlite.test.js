// The guard is tested on its checks alone. Nothing is sent to any of these addresses.
import { createServer } from "node:http";
import fc from "fast-check";
import * as checked from "../../../src/runtime/http/checked-fetch.js";
import { slackMessage, webhookRules } from "../../../src/tracker/webhooks/send.js";
import { fuzzOptions } from "../../support/fuzz.js";
import { serveOnLoopback } from "../../support/loopback.js";
import { startReceiver } from "./receiver.js";

const PRIVATE = [
  ...["10.0.0.1", "172.31.255.255", "192.168.1.1", "169.254.1.1", "100.64.0.1", "0.0.0.0"],
  ...["224.0.0.1", "255.255.255.255", "::", "fe80::1", "fd00::1", "ff02::1", "::a00:1"],
  ...["::ffff:10.0.0.1", "::ffff:127.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"],
];
const PUBLIC = ["93.184.216.34", "172.32.0.1", "2606:2800:220:1::1", "64:ff9b::5db8:d822"];
const urlAt = (address) => `https://${address.includes(":") ? `[${address}]` : address}/hook`;
const resolvingTo =
  (...addresses) =>
  async () =>
    addresses.map((address) => ({ address }));
const checkUrl = (url, allowPrivate) => checked.checkUrl(url, webhookRules(allowPrivate));
const allowedAddresses = (name, lookUp) =>
  checked.allowedAddresses(name, { ...webhookRules(false), lookUp });

test.each(PRIVATE)("%s is refused in a URL and as a name's address", async (address) => {
  expect(() => checkUrl(urlAt(address), false)).toThrow("--allow-private");
  expect(checkUrl(urlAt(address), true).pathname).toBe("/hook");
  await expect(allowedAddresses("hooks.example", resolvingTo(PUBLIC[0], address))).rejects.toThrow(
    "--allow-private",
  );
});

test.each(PUBLIC)("%s is allowed", async (address) => {
  expect(checkUrl(urlAt(address), false).pathname).toBe("/hook");
  expect(await allowedAddresses("hooks.example", resolvingTo(address))).toEqual([{ address }]);
});

test.each(["0xa000001", "167772161", "012.0.0.1", "10.1", "１０.0.0.1", "10.0.0.1."])(
  "%s is read as the private address that it spells",
  (host) => expect(() => checkUrl(`https://${host}/`, false)).toThrow("--allow-private"),
);

test("only a host that is written as loopback may be on loopback, or use plain HTTP", async () => {
  for (const host of ["localhost", "127.0.0.1", "[::1]"]) checkUrl(`http://${host}:8/`, false);
  expect(() => checkUrl("http://hooks.example/", true)).toThrow("must be https://");
  expect(await allowedAddresses("localhost", resolvingTo("127.0.0.1", "::1"))).toHaveLength(2);
  await expect(allowedAddresses("hooks.example", resolvingTo("127.0.0.1"))).rejects.toThrow();
  await expect(allowedAddresses("localhost", resolvingTo("10.0.0.1"))).rejects.toThrow();
});

test("without allowLoopback, loopback is as private as any other address", async () => {
  const rules = { owner: "The client", lookUp: resolvingTo("127.0.0.1") };
  expect(() => checked.checkUrl("https://127.0.0.1/", rules)).toThrow("private");
  expect(() => checked.checkUrl("http://localhost/", rules)).toThrow("must be https://.");
  await expect(checked.allowedAddresses("localhost", rules)).rejects.toThrow("private");
});

test("each request connects to the address that was checked for it, or not at all", async () => {
  const receiver = await startReceiver();
  const url = receiver.url.replace("127.0.0.1", "localhost");
  const answers = [[{ address: "127.0.0.1" }], [{ address: "127.0.0.1" }, { address: "10.0.0.1" }]];
  const fetch = checked.checkedFetch({
    ...webhookRules(false),
    lookUp: async () => answers.shift(),
  });
  const post = () => fetch(url, { method: "POST", body: "{}" });
  expect((await post()).status).toBe(204);
  await expect(post()).rejects.toThrow("--allow-private");
  expect(receiver.requests.map(({ headers }) => headers.host)).toEqual([new URL(url).host]);
});

test("a redirect is not followed, and a reply is cut off after 1 MB", async () => {
  const url = await serveOnLoopback((_request, reply) => {
    reply.writeHead(307, { location: "/again" }).end("x".repeat(2 ** 20 + 1));
  });
  const reply = await checked.checkedFetch(webhookRules(false))(url);
  expect(reply.status).toBe(307);
  await expect(reply.text()).rejects.toThrow("more than 1 MB");
});

test("a proxy is asked for the checked address, and not for the name", async () => {
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  const before = process.env;
  process.env = { https_proxy: await serveOnLoopback(() => {}, proxy) };
  try {
    const fetch = checked.checkedFetch({ owner: "The client", lookUp: resolvingTo(PUBLIC[0]) });
    await expect(fetch("https://hooks.invalid/")).rejects.toMatchObject({ code: "PROXY_403" });
  } finally {
    process.env = before;
  }
  expect(tunnels).toEqual([`${PUBLIC[0]}:443`]);
});

test("in Slack, a tester's words mention no one and link nothing, and stay readable", () => {
  const pieces =
    "<!channel> <@U1> @here #general <https://x.example|a> www.x.example [a](b) & \n 초안";
  const titles = fc.array(fc.constantFrom(...pieces.split(" "), " "), { minLength: 1 });
  const property = fc.property(titles, (parts) => {
    const title = parts.join("");
    const { text } = slackMessage({ type: "feedback.created", data: { app: "shop", title } });
    expect(text).not.toMatch(/[<>\n]|[@#]\w|:\/\/|\.[a-z]|\]\(/);
    const shown = text.replaceAll("\u200b", "").replaceAll("&lt;", "<").replaceAll("&gt;", ">");
    expect(shown.replaceAll("&amp;", "&")).toContain(title.replace(/\n+/g, " "));
  });
  fc.assert(property, fuzzOptions(200));
});
