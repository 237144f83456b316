import { addUsers, CLIENT } from "../../../support/fake-github-users.js";
import { startApp } from "../../../support/github-app.js";
import { serveOnLoopback } from "../../../support/loopback.js";
import { until } from "../../../support/process.js";
import { launchChromium } from "../browsers.js";
import { person, PHONE } from "../person.js";
import { NASTY, startSite } from "../site.js";
import { DOCUMENT_URL, oauthClient, serveWithDocument } from "./client.js";

let site, app, browser, callback;
beforeAll(async () => {
  // The built server, so that the library is also tried as it is bundled.
  const world = await startApp({ launch: startSite, env: CLIENT, ownProcess: true });
  const website = addUsers(world.github, world.app);
  website.user = website.addUser("mina");
  world.repository.permissions.mina = "admin";
  [site, app] = [world.server, await world.server.newApp("default")];
  // The hosted client's name leads to a loopback server, and not to the network.
  callback = await serveOnLoopback((_, response) => response.end("Connected"));
  browser = await launchChromium([`--host-resolver-rules=MAP chat.test ${new URL(callback).host}`]);
});

/** Presses a button, and gives the address that the browser is then sent to. */
async function leadsTo({ page }, name, redirect) {
  // Playwright tells of no request to a scheme of a program's own.
  const network = await page.context().newCDPSession(page);
  let url;
  network.on("Network.requestWillBeSent", ({ request }) => {
    if (request.url.startsWith(redirect)) url = request.url;
  });
  await network.send("Network.enable");
  await page.getByRole("button", { name }).click({ noWaitAfter: true });
  return until(() => url);
}

test("a person signs in with GitHub on a phone, approves a client, and revokes it", async () => {
  const mina = await person(browser, PHONE);
  const redirect = `${callback}/callback`;
  const client = oauthClient(site.url, { redirect, client_name: NASTY });
  await mina.page.goto((await client.start()).href);
  await mina.sees("Sign in with GitHub");
  await mina.expectAccessible();
  await mina.follow("Sign in with GitHub");
  await mina.sees("@mina", new URL(callback).host, "nobody has checked it");
  await mina.expectAccessible();

  await mina.page.getByLabel("Read reports").press("Enter");
  await mina.press("Deny");
  await mina.page.waitForURL(/error=access_denied/);
  expect(await site.db.selectFrom("oauthConsent").selectAll().execute()).toEqual([]);
  await mina.page.goto(client.kept.authorizeUrl.href);
  await client.finish(await leadsTo(mina, "Approve", redirect));
  await mina.page.getByText("Connected", { exact: true }).waitFor();
  const call = await client.connect();
  expect(await call("list_feedback")).toMatchObject({ total: 0 });

  await mina.page.goto(`${site.url}/admin/tokens`);
  await mina.sees("Connected client", "Last used");
  await mina.expectAccessible();
  const row = mina.page.getByRole("listitem").filter({ hasText: "@mina via" });
  await row.getByText("Revoke…").click();
  await row.getByRole("button", { name: "Revoke" }).click();
  await mina.sees("is revoked");
  await expect(call("list_feedback")).rejects.toThrow("Unauthorized");
  expect(mina.incidents).toEqual([]);
});

describe.each(["registration", "a metadata document"])("by %s", (way) => {
  test.each([
    ["http://127.0.0.1/callback", "http://127.0.0.1:PORT/callback"],
    ["http://localhost/callback", "http://localhost:PORT/callback"],
    ["https://chat.test/callback"],
    ["cursor://anysphere.cursor-mcp/oauth/callback"],
  ])("the browser is sent to %s", async (registered, used = registered) => {
    const redirect = used.replace("PORT", new URL(callback).port);
    const metadata = { redirect, redirect_uris: [registered] };
    let client = oauthClient(site.url, metadata);
    if (way !== "registration") {
      const { url } = await serveWithDocument(site.db, client.provider.clientMetadata);
      client = oauthClient(url, { ...metadata, clientMetadataUrl: DOCUMENT_URL });
    }
    const someone = await person(browser, { javaScriptEnabled: false });
    await someone.page.goto((await client.start()).href);
    await someone.type("Token", (await app.token("feedback:read")).token);
    await someone.press("Sign in");
    await client.finish(await leadsTo(someone, "Approve", redirect));
    expect(await (await client.connect())("list_feedback")).toMatchObject({ total: 0 });
    expect(someone.incidents).toEqual([]);
    await someone.page.context().close();
  });
});
