import { randomUUID } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { recordOutcome } from "../../../src/tracker/store/access/recent-work.js";
import { listTokens } from "../../../src/tracker/store/access/tokens.js";
import { listWebhooks } from "../../../src/tracker/store/webhooks.js";
import { CODE, startSetup } from "../../apps/github-app/setup-world.js";
import { remoteTracker } from "../../apps/github-app/world.js";
import { until } from "../../support/process.js";
import { startReceiver } from "../webhooks/receiver.js";
import { launchChromium } from "./browsers.js";
import { network } from "./network.js";
import { person, PHONE } from "./person.js";
import { startSite } from "./site.js";

// One server goes from its first start to a working GitHub App, so these tests run in order.

const SECRET = /^otl_[\w-]{43}$/;

let world, site, app, slow, owner, plain;

beforeAll(async () => {
  const launch = (options) => startSite({ ...options, args: ["--setup", "--job-attempts", "1"] });
  let browser;
  [world, browser] = await Promise.all([startSetup({ launch }), launchChromium()]);
  site = world.server;
  app = await site.newApp("default");
  slow = await network(site.url, 150);
  owner = await person(browser, PHONE);
  // The script ignores a second click, so only a browser without it tests the server.
  plain = await person(browser, { ...PHONE, javaScriptEnabled: false });
});

afterEach(() => expect(owner.incidents).toEqual([]));

async function checkPage(...texts) {
  await owner.sees(...texts);
  await owner.expectAccessible();
}

const openApp = ({ page } = owner, { url } = site) => page.goto(`${url}/admin/github`);
const secretOn = ({ page }) => page.getByText(SECRET).textContent();
const tokensNamed = async (name) =>
  (await listTokens(site.db, app.id)).filter((token) => token.name === name);
const bindings = () => site.db.selectFrom("bindings").selectAll().orderBy("repository").execute();
const problemOf = (name) => owner.page.locator(`#${name}-problem`).textContent();

async function bind(fields) {
  for (const [label, text] of Object.entries(fields)) {
    await owner.page.getByRole("textbox", { name: label }).fill(text);
  }
  await owner.press("Bind repository");
}

test("a double click on the sign-in link signs in, and signing out first offers a token", async () => {
  const [path] = /\/sign-in\/\S+/.exec(site.output.stderr);
  await owner.page.goto(site.url + path);
  await checkPage("works once");
  await plain.page.goto(slow.url + path);
  await plain.pressTwice("Sign in");
  await plain.page.getByText("No reports yet").waitFor();
  await owner.press("Sign in");
  await checkPage("has been used");

  await owner.page.context().addCookies(await plain.page.context().cookies());
  await owner.page.goto(site.url);
  await owner.press("Sign out");
  await checkPage("You have no way to sign in again");
  await owner.press("Create an admin token");
  const token = await secretOn(owner);
  await owner.press("Sign out");
  await owner.sees("You are signed out");
  for (const { page, type, press } of [owner, plain]) {
    await page.goto(`${site.url}/sign-in`);
    await type("Token", token);
    await press("Sign in");
    await page.getByText("No reports yet").waitFor();
  }
});

test("a token is made once under a double click, a reload and Back, and shows its use", async () => {
  async function fill({ page, type }) {
    await type(/^Name/, "Agent");
    await page.getByLabel("A coding agent").check();
  }
  await plain.page.goto(`${slow.url}/admin/tokens`);
  await fill(plain);
  await plain.pressTwice("Create token");
  const secret = await secretOn(plain);
  await plain.page.reload();
  expect(await secretOn(plain)).toBe(secret);
  await plain.page.goBack();
  await fill(plain);
  await plain.press("Create token");
  expect(await secretOn(plain)).toBe(secret);
  const scopes = ["feedback:read", "work-items:read", "work-items:write", "feedback:triage"];
  expect(await tokensNamed("Agent")).toMatchObject([{ scopes, lastUsedAt: null }]);

  await fetch(`${site.url}/api/v1/feedback`, { headers: { authorization: `Bearer ${secret}` } });
  await owner.follow("Tokens");
  const row = owner.page.getByRole("listitem").filter({ hasText: secret.slice(0, 10) });
  expect(await row.textContent()).toMatch(/^Agent.*Last used/);

  await owner.page.getByLabel("The GitHub Action").check();
  await owner.press("Create token");
  expect(await problemOf("name")).toContain("Name");
  await checkPage();
  await owner.type(/^Name/, "CI");
  await owner.press("Create token");
  await checkPage("gh secret set OPENTESTER_LINK_TRACKER_TOKEN", `tracker-url: ${site.url}/mcp`);
  await owner.sees("runners cannot reach this address");
});

test("set-up registers the App for the typed owner, and its last page can be reloaded", async () => {
  const { page, press, type } = owner;
  // GitHub's own form, which takes the manifest and sends the browser back with a code.
  await page.route(`${world.github.url}/organizations/acme/settings/apps/new?*`, (route) => {
    const manifest = JSON.parse(route.request().postDataJSON().manifest);
    const back = `${manifest.redirect_url}${new URL(route.request().url()).search}&code=`;
    const body = `<meta name="referrer" content="no-referrer">
      <a href="${back}stale">Dawdle</a> <a href="${back}${CODE}">Create</a>`;
    return route.fulfill({ contentType: "text/html", body });
  });
  async function goToGitHub() {
    await type("Organization", "acme");
    await press("Continue");
    await checkPage("Change the owner");
    await press("Create it for acme");
  }
  await page.goto(world.link);
  await type("Organization", "Acme Inc");
  await press("Continue");
  await checkPage("as it stands in its URL");
  expect(await owner.typed("Organization")).toBe("Acme Inc");
  await goToGitHub();
  await owner.follow("Dawdle");
  await owner.follow("Start again");
  await goToGitHub();
  await owner.follow("Create");
  await owner.sees("One step left");
  await page.reload();
  await checkPage("One step left");
  expect(
    await page.getByRole("link", { name: "Choose its repositories" }).getAttribute("href"),
  ).toBe(`${world.github.url}/apps/opentester-link/installations/new`);
  expect(await bindings()).toMatchObject([{ repository: "acme/*" }]);
  await owner.follow("admin page");
  await checkPage("opentester-link is not installed", "Install it on GitHub");
});

test("the App's page tells a suspension, a refused key and an installation's failed jobs", async () => {
  const installation = world.app.install(world.repository.owner);
  installation.suspended = true;
  await openApp();
  await owner.sees("opentester-link is suspended", "suspended on this owner");
  installation.suspended = false;

  const refusal = world.github.fail(/^GET \/app/, { status: 401, times: Infinity });
  await openApp();
  await checkPage("GitHub refuses the App’s key");
  refusal.times = 0;

  const outage = world.github.fail(/installation\/repositories/, { status: 500, times: Infinity });
  await site.handle(world.installationEvent(installation, "unsuspend"));
  await openApp();
  await owner.sees("opentester-link is installed", "list the installation's repositories");
  outage.times = 0;
  await openApp(plain, slow);
  await plain.pressTwice("Retry acme/*");
  await plain.page.getByText(/queued again|Nothing was left to retry/).waitFor();
  await site.idle();
  expect(await site.jobCounts()).toMatchObject({ failed: 0 });
});

test("the bind form names each mistake, keeps the token, and asks before it replaces", async () => {
  const tracker = await remoteTracker();
  await openApp();
  await owner.page.getByText("Link in another tracker").click();
  await bind({ Repository: "acme/shpo", "Tracker URL": tracker.mcpUrl, "Tracker token": "wrong" });
  expect(await problemOf("repository")).toContain("cannot see acme/shpo");
  expect(await problemOf("trackerToken")).toContain("refused the token");
  await checkPage();
  await bind({ "Tracker token": tracker.token });
  await owner.page.locator("#trackerToken-problem").waitFor({ state: "detached" });
  expect(await owner.page.content()).not.toContain(tracker.token);
  expect(await bindings()).toHaveLength(1);
  // The tracker refuses a wrong token, so this passes only with the one that was kept.
  await bind({ Repository: "acme/shop" });
  await owner.sees("The binding is saved");

  await bind({ Repository: "acme/shop" });
  expect(await problemOf("repository")).toContain("already links in the one at");
  expect((await bindings())[1].sealedTarget).not.toBeNull();
  await owner.page.getByLabel("Replace that binding").check();
  await owner.press("Bind repository");
  await owner.sees("The binding is saved");
  expect((await bindings())[1]).toMatchObject({ repository: "acme/shop", sealedTarget: null });
});

test("Retry all runs every failed job, and recent work gives true states and reasons", async () => {
  const { github, repository, pullEvent } = world;
  const { id } = await app.changeRequest([await app.report()]);
  await site.idle();
  const outage = github.fail(/pulls\/\d+$/, { status: 403, times: Infinity });
  for (const body of [`> OpenTester: ${id}`, "Nothing"]) {
    await site.handle(pullEvent(github.addPull(repository, { body })));
  }
  outage.times = 0;
  await recordOutcome(site.db, {
    appId: app.id,
    repositoryId: 1,
    number: 1,
    results: [],
    unfinished: true,
    pullRequestUrl: "https://github.com/acme/gone/pull/1",
    state: "retrying",
    headline: "The tracker did not answer.",
  });
  await openApp();
  await checkPage("Failed jobs", "Stopped");
  await owner.press("Retry all");
  await owner.sees("Every failed job is queued again");
  await site.idle();
  await openApp();
  await owner.sees("Ignored: the ID is in a quote");
  expect(await site.jobCounts()).toMatchObject({ failed: 0 });
});

test("unbinding under an owner's binding says what takes over, and can exclude", async () => {
  const { id } = await app.changeRequest([await app.report()]);
  const pull = world.github.addPull(world.repository, { body: `OpenTester: ${id}` });
  async function isLinked() {
    await site.handle(world.pullEvent(pull));
    return (await app.changeRequests()).find((one) => one.id === id).pullRequestUrl !== null;
  }
  await owner.follow("Unbind acme/shop");
  await checkPage("acme/* would take over");
  await owner.press("Exclude it");
  await checkPage("The repository is excluded");
  expect(await isLinked()).toBe(false);

  await openApp(plain, slow);
  await plain.follow("Remove acme/shop");
  await plain.pressTwice("Let it take over");
  await plain.page.getByText(/is still linked|gone already/).waitFor();
  expect(await isLinked()).toBe(true);
});

test("a webhook is added once, tested, enabled after a 410, and removed", async () => {
  const receiver = await startReceiver();
  await plain.page.goto(`${slow.url}/admin/webhooks`);
  await plain.page.getByText("Add a webhook…").click();
  await plain.type(/^URL/, receiver.url);
  await plain.type(/^Name/, "Ours");
  await plain.press("Add webhook");
  await plain.page.getByText("Tick at least one event").waitFor();
  await plain.page.getByLabel("feedback.created").check();
  await plain.pressTwice("Add webhook");
  const secret = await plain.page.getByText(/^whsec_/).textContent();

  await owner.follow("Webhooks");
  await owner.press("Test Ours");
  await owner.sees("accepted the test event");
  const [{ body, headers }] = receiver.requests;
  expect(new Webhook(secret).verify(body, headers).type).toBe("webhook.test");

  receiver.answer = 410;
  await app.report({ title: randomUUID().repeat(3) });
  await until(async () => (await listWebhooks(site.db, app.id))[0].disabledReason);
  await owner.press("Test Ours");
  await owner.page.getByText("Add a webhook…").click();
  await checkPage("The test failed", "Disabled");
  receiver.answer = 200;
  await owner.press("Enable Ours");
  await receiver.received(4);
  await owner.page.getByText("Remove…").click();
  await owner.press("Remove");
  await owner.sees("Nowhere yet");
});
