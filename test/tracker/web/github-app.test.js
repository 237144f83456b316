import { randomUUID } from "node:crypto";
import { recordOutcome } from "../../../src/tracker/store/access/recent-work.js";
import { addGit } from "../../support/git-repository.js";
import { prepareApp } from "../../support/github-app.js";
import { startSite } from "./site.js";

const PAGE = "/admin/github";

test("the page says when the App is not running, and bindings can be made all the same", async () => {
  const site = await startSite();
  const app = await site.newApp("default");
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

  for (const [trackerUrl, problem] of [
    ["file:///etc", "The tracker URL must be"],
    ["http://tracker.invalid/mcp", "unencrypted"],
    ["", "Give the URL"],
  ]) {
    const input = { ...remote, trackerUrl, repository: "acme/shop" };
    expect((await page.submit(`${PAGE}/bind`, input)).text).toContain(problem);
  }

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

describe("with the App running", () => {
  let world, site, app, admin;
  beforeAll(async () => {
    world = await prepareApp();
    site = await world.start({ launch: startSite, args: ["--job-attempts", "1"] });
    app = await site.newApp("default");
    admin = await app.signIn("admin");
  });

  async function bind(repository, fields) {
    const page = await (await admin.open(PAGE)).submit(`${PAGE}/bind`, { repository, ...fields });
    await site.idle();
    return page;
  }
  async function unbind(fields) {
    const { csrf } = (await admin.open(PAGE)).fields("/sign-out");
    return admin.post(`${PAGE}/unbind`, { csrf, ...fields });
  }
  const newChangeRequest = async () => (await app.changeRequest([await app.report()])).id;
  const naming = (repository, id, fields) =>
    world.github.addPull(repository, { body: `OpenTester: ${id}`, ...fields });
  const stageOf = async (id) => (await app.changeRequests()).find((one) => one.id === id).stage;

  test("a public repository that the installation leaves out is asked about", async () => {
    const [chosen] = ["some/chosen", "some/left-out"].map((name) => world.addRepository(name));
    world.app.installationOf(chosen.owner).only = [chosen];
    expect((await bind("some/left-out")).text).toContain("The App cannot see some/left-out");
    expect((await bind("some/chosen")).text).toContain("The binding is saved");
  });

  test("a mistyped name under an owner's binding is simply removed", async () => {
    world.addRepository("typo/shop");
    await bind("typo/*");
    await bind("typo/shpo", { agreed: "by-name typo/shpo" });
    expect((await unbind({ repository: "typo/shpo" })).text).toContain("The binding is removed");
  });

  test("a repository is excluded in one step, and swept when that ends", async () => {
    const repository = world.addRepository("all/shop");
    await bind("all/*");
    const id = await newChangeRequest();
    naming(repository, id);
    expect((await bind("all/shop", { exclude: "1" })).text).toContain("is excluded");
    expect(await stageOf(id)).toBe("waiting");
    await unbind({ repository: "all/shop", fallback: "all/*" });
    await site.idle();
    expect(await stageOf(id)).toBe("in_review");
  });

  test("recent work says what holds now, and puts what needs a look first", async () => {
    const repository = world.addRepository("work/shop");
    await bind("work/shop");
    const [reverted, closed, withdrawn] = await Promise.all([1, 2, 3].map(newChangeRequest));
    await app.tracker.updateChangeRequest({ changeRequestId: withdrawn, withdraw: true });
    const git = addGit(world.github, repository);
    const fix = git.openPull({ body: `OpenTester: ${reverted}` });
    git.merge(fix);
    const dropped = naming(repository, closed);
    for (const pull of [fix, dropped, naming(repository, withdrawn)])
      await site.handle(world.pullEvent(pull));
    const revert = git.revert(fix);
    git.merge(revert);
    dropped.state = "closed";
    for (const pull of [revert, dropped]) await site.handle(world.pullEvent(pull, "closed"));
    const bare = {
      appId: app.id,
      repositoryId: 1,
      state: "passed",
      results: [],
      unfinished: false,
    };
    for (let number = 1; number <= 210; number++) {
      const pullRequestUrl = `https://github.com/work/site/pull/${number}`;
      await recordOutcome(site.db, { ...bare, number, pullRequestUrl, headline: "None is named." });
    }

    const { text, html } = await admin.open(PAGE);
    expect(text).toContain(
      `work/shop#1${reverted}Linked, but the pull request was merged, and then reverted.`,
    );
    expect(text).toContain(`${reverted}Undone`);
    expect(text).toContain(`${closed}Linked, but the pull request was closed without merging`);
    expect(text).toContain(`${withdrawn}Not linked: it was withdrawn`);
    expect(html).toContain(`href="/change-requests/${reverted}"`);
    expect(text.lastIndexOf("work/shop#")).toBeLessThan(text.indexOf("work/site#"));
    expect(text.match(/work\/site#/g)).toHaveLength(5);
  });

  test("the page shows what it has while GitHub hangs", async () => {
    let resolve;
    const promise = new Promise((settle) => (resolve = settle));
    world.github.route("GET", "/app", () => promise, { open: true });
    const { text } = await admin.open(PAGE);
    resolve({ json: { id: world.app.id, slug: world.app.slug } });
    expect(text).toMatch(/did not answer within 3 s.*Recent work/);
  });

  // Last, since it adds a second app.
  test("each outcome and failed job is shown to its own app, which can retry it", async () => {
    const repository = world.addRepository("acme/shop");
    expect((await bind("acme/shop")).text).toContain("acme/shopLinks in this app");
    const [id, unknown] = [await newChangeRequest(), randomUUID()];
    const good = naming(repository, id);
    await site.handle(world.pullEvent(naming(repository, id, { draft: true })));
    await site.handle(world.pullEvent(naming(repository, unknown)));
    const outage = world.github.fail(/acme\/shop\/pulls\/1$/, { status: 403, times: Infinity });
    await site.handle(world.pullEvent(good));
    const failed = await admin.open(PAGE);
    expect(failed.text).toMatch(/Failed jobsacme\/shop#1.*Give the App the permission/);
    expect(failed.text).toContain(`${id}Held: it is a draft`);
    expect(failed.text).toContain(`${unknown}Not found`);

    const other = await site.newApp();
    const stranger = await other.signIn("admin");
    const theirs = await stranger.open(PAGE);
    expect(theirs.text).not.toMatch(/acme\/shop|Bind repository/);
    expect(theirs.text).toMatch(
      new RegExp(`repo bind OWNER/REPO --database .+ --app ${other.name}`),
    );
    const post = (action, fields) =>
      stranger.post(action, { ...fields, ...theirs.fields("/sign-out") });
    expect((await post(`${PAGE}/retry`, failed.fields(`${PAGE}/retry`))).text).toContain(
      "Nothing was left",
    );
    expect(
      (await post(`${PAGE}/bind`, { repository: "some/left-out", agreed: "by-name some/left-out" }))
        .status,
    ).toBe(403);

    outage.times = 0;
    expect((await failed.submit(`${PAGE}/retry`)).text).toContain("queued again");
    await site.idle();
    const { text } = await admin.open(PAGE);
    expect(text).not.toContain("Failed jobs");
    expect(text).toContain(`${id}Linked`);
  });
});
