import { freshDatabase } from "../../support/database.js";
import { runCli } from "../../support/process.js";
import { startSite } from "./site.js";

const signIn = async (site, forwardedFor, token = "wrong") =>
  site.visitor({ "x-forwarded-for": forwardedFor }).post("/sign-in", { token });
const failTenTimes = (site, address) =>
  Promise.all(Array.from({ length: 10 }, (_, index) => signIn(site, address(index))));

test("X-Forwarded-For is not believed from loopback alone", async () => {
  const site = await startSite();
  const tries = await failTenTimes(site, (index) => `192.0.2.${index}`);
  expect(new Set(tries.map(({ status }) => status))).toEqual(new Set([401]));
  const refused = await signIn(site, "192.0.2.200");
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect(refused.text).toMatch(/Too many failed sign-ins.*Try again in \d+ minutes/);
});

describe("behind trusted proxies", () => {
  let site, app;
  beforeAll(async () => {
    site = await startSite({ args: ["--trust-proxy", "127.0.0.1,10.0.0.0/8,fd00::/8"] });
    app = await site.newApp();
  });

  test.each([
    ["what it puts before its address", (n) => `198.51.100.${n}, 192.0.2.1`, "192.0.2.2"],
    ["which proxies it came through", (n) => `192.0.2.3, 10.0.0.${n}, fd00::${n}`, "192.0.2.4"],
    ["its port", (n) => `192.0.2.5:50${n}`, "192.0.2.6:500"],
    ["its place in an IPv6 /64", (n) => `[2001:DB8:0:1::${n}]:80`, "2001:db8:0:2::1"],
    ["IPv6 dress", (n) => (n % 2 ? "::ffff:192.0.2.7" : "192.0.2.7"), "::ffff:192.0.2.8"],
    ["what it sends for an address", (n) => `unknown-${n}`, "192.0.2.9"],
  ])("a client is the same whatever %s", async (_, address, neighbour) => {
    await failTenTimes(site, address);
    expect((await signIn(site, address(11))).status).toBe(429);
    expect((await signIn(site, neighbour)).status).toBe(401);
  });

  test("a good token always gets in, and does not clear the count", async () => {
    const { token } = await app.token("admin");
    for (let round = 0; round < 10; round++) {
      expect((await signIn(site, "203.0.113.1", token)).status).toBe(200);
      expect((await signIn(site, "203.0.113.1")).status).toBe(401);
    }
    expect((await signIn(site, "203.0.113.1")).status).toBe(429);
    expect((await signIn(site, "203.0.113.1", token)).status).toBe(200);
  });

  test("the 31st report is refused with its text kept; refused posts and other testers do not count", async () => {
    const path = await app.formPath();
    const send = (address, title) =>
      site.visitor({ "x-forwarded-for": address }).post(path, { title });
    for (let count = 1; count <= 30; count++) {
      expect((await send("203.0.113.2", "")).status).toBe(400);
      expect((await send("203.0.113.2", `Report ${count}`)).status).toBe(200);
    }
    const refused = await send("203.0.113.2", "One too many");
    expect(refused.status).toBe(429);
    expect(refused.fields(path).title).toBe("One too many");
    expect((await send("203.0.113.3", "From elsewhere")).text).toContain("Thank you");
    expect(await app.reports()).toHaveLength(31);
  });
});

test.each(["true", "10.0.0.0/33", "10.0.0.0/"])("trust-proxy %s stops serve", async (entry) => {
  const args = ["--port", "0", "--database", await freshDatabase(), "--trust-proxy", entry];
  const { code, stderr } = await runCli(["serve", ...args]);
  expect(code).toBe(2);
  expect(stderr).toContain("trust-proxy takes IP addresses and CIDR ranges");
});
