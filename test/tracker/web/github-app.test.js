import { randomUUID } from "node:crypto";
import { prepareApp } from "../../support/github-app.js";
import { startSite } from "./site.js";

const PAGE = "/admin/github";

test("the page says when the App is not running, and bindings can be made all the same", async () => {
  const site = await startSite();
  const app = await site.newApp();
  const admin = await app.signIn("admin");
  const page = await admin.open(PAGE);
  expect(page.text).toMatch(/not running on this server.*--setup/);

  const remote = { trackerUrl: `${site.url}/mcp`, trackerToken: (await app.token("admin")).token };
  const refused = await page.submit(`${PAGE}/bind`, { ...remote, repository: "<b>shop" });
  expect(refused.status).toBe(400);
  expect(refused.text).toContain("as OWNER/REPO");
  expect(refused.fields(`${PAGE}/bind`)).toMatchObject({
    ...remote,
    repository: "<b>shop",
    trackerToken: "",
  });

  const reader = { ...remote, trackerToken: (await app.token("feedback:read")).token };
  const weak = await page.submit(`${PAGE}/bind`, { ...reader, repository: "acme/shop" });
  expect(weak.text).toContain("Use a token with work-items:write");

  const bound = await refused.submit(`${PAGE}/bind`, { repository: " Acme/Shop " });
  expect(bound.text).toContain(`acme/shopLinks in the one at ${new URL(remote.trackerUrl).origin}`);
  expect(bound.html).not.toContain(remote.trackerUrl);
  expect(bound.text).toContain("has not seen this name on GitHub yet");
  expect(bound.html).not.toContain(remote.trackerToken);
  expect((await bound.submit(`${PAGE}/unbind`)).text).toContain("None is bound");
});

test("an admin binds a repository, sees each outcome and retries a failed job", async () => {
  const { github, addRepository, pullEvent, start } = await prepareApp();
  const repository = addRepository("acme/shop");
  const site = await start({ launch: startSite, args: ["--job-attempts", "1"] });
  const app = await site.newApp();
  const admin = await app.signIn("admin");
  const bound = await (await admin.open(PAGE)).submit(`${PAGE}/bind`, { repository: "acme/shop" });
  expect(bound.text).toContain("acme/shopLinks in this app");
  expect(bound.text).not.toMatch(/not running|has not seen this name/);
  await site.idle();

  const { id } = await app.changeRequest([await app.report()]);
  const unknown = randomUUID();
  const [good, draft, wrong] = [{}, { draft: true }, { body: `OpenTester: ${unknown}` }].map(
    (fields) => github.addPull(repository, { body: `OpenTester: ${id}`, ...fields }),
  );
  await site.handle(pullEvent(draft));
  await site.handle(pullEvent(wrong));
  const outage = github.fail(/pulls\/1$/, { status: 403, times: Infinity });
  await site.handle(pullEvent(good));
  const failed = await admin.open(PAGE);
  expect(failed.text).toContain("Failed jobsacme/shop#1");
  expect(failed.text).toContain(`${id}Held: it is a draft`);
  expect(failed.text).toContain(`${unknown}Not found`);

  const stranger = await (await site.newApp()).signIn("admin");
  const theirs = await stranger.open(PAGE);
  expect(theirs.text).not.toContain("acme/shop");
  for (const action of [`${PAGE}/retry`, `${PAGE}/unbind`]) {
    const fields = { ...failed.fields(action), ...theirs.fields("/sign-out") };
    expect((await stranger.post(action, fields)).text).toMatch(/Nothing was left|gone already/);
  }

  outage.times = 0;
  expect((await failed.submit(`${PAGE}/retry`)).text).toContain("queued again");
  await site.idle();
  const { text } = await admin.open(PAGE);
  expect(text).not.toContain("Failed jobs");
  expect(text).toContain(`${id}Linked`);
});
