import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "../../../src/tracker/store/open.js";
import { urlOf } from "../../support/fake-github.js";
import { aChangeRequest, foreignCommand } from "../../support/foreign-tracker.js";
import { scratchFolder } from "../../support/scratch.js";
import { lastCheck, newWorld, remoteTracker } from "./world.js";

const NO_CREDENTIALS = { APP_ID: "", PRIVATE_KEY: "", WEBHOOK_SECRET: "" };

let world;
let server;
beforeAll(async () => {
  world = await newWorld();
  // Its secrets must be in a real environment, where a tracker-command could inherit them.
  server = await world.start({ ownProcess: true });
});

/** Whether a new pull request in the repository gets linked. If not, nothing may be touched. */
async function links(repository, tracker = world.tracker) {
  await server.idle();
  const { pull, record } = world.named(repository, {}, tracker.add());
  const [requests, calls] = [world.watch(repository), tracker.seen.length];
  await server.handle(world.pullEvent(pull));
  if (record.pullRequestUrl === urlOf(pull)) return true;
  expect([requests(), tracker.seen.length]).toEqual([[], calls]);
  return false;
}

const names = async () => (await world.cli("repo", "list")).bindings.map((one) => one.repository);

test("binding sweeps the repository, and unbinding stops it, with no restart", async () => {
  const repository = world.addRepository("one/shop");
  const { pull, record } = world.named(repository);
  expect(await links(repository)).toBe(false);
  const { binding } = await world.bind("One/Shop", world.tracker);
  expect(binding).toMatchObject({ repository: "one/shop", repositoryId: repository.id });
  await server.idle();
  expect(record.pullRequestUrl).toBe(urlOf(pull));
  expect(await links(world.addRepository("one/other"))).toBe(false);
  await world.cli("repo", "unbind", "ONE/shop");
  expect(await links(repository)).toBe(false);
});

test("a binding follows a rename, and passes neither to a namesake nor to a new owner", async () => {
  const repository = world.addRepository("two/shop");
  await world.bind("two/shop", world.tracker);
  await server.idle();
  const { pull, record } = world.named(repository);
  const late = world.pullEvent(pull);
  world.github.rename(repository, "two/store");
  expect((await world.runCli(["repo", "bind", "two/shop"])).stderr).toContain(
    "now called two/store",
  );

  const namesake = world.addRepository("two/shop");
  const theirs = world.named(namesake);
  await server.handle(late);
  expect([record.pullRequestUrl, theirs.record.pullRequestUrl]).toEqual([urlOf(pull), null]);
  expect(await names()).toContain("two/store");
  expect([await links(repository), await links(namesake)]).toEqual([true, false]);

  const before = world.named(repository);
  const beforeTransfer = world.pullEvent(before.pull);
  world.github.rename(repository, "buyer/store");
  world.app.install(repository.owner);
  await server.handle(beforeTransfer);
  expect([before.record.pullRequestUrl, await links(repository)]).toEqual([null, false]);
});

test("a name that GitHub could not be asked about is pinned on first sight", async () => {
  const { stderr } = await world.runCli(
    ["repo", "bind", "three/*", "--tracker-url", world.tracker.mcpUrl],
    { ...NO_CREDENTIALS, OPENTESTER_LINK_TRACKER_TOKEN: world.tracker.token },
  );
  expect(stderr).toContain("until the App first sees three/*");
  const repository = world.addRepository("three/shop");
  expect(await links(repository)).toBe(true);
  repository.owner.login = "three-renamed";
  expect([await links(repository), await links(world.addRepository("three/shop"))]).toEqual([
    true,
    false,
  ]);
});

test("a repository's own binding beats its owner's", async () => {
  const [shop, site] = ["four/shop", "four/site"].map((name) => world.addRepository(name));
  const other = await remoteTracker();
  await Promise.all([world.bind("four/*", world.tracker), world.bind("four/site", other)]);
  expect([await links(shop), await links(site, other)]).toEqual([true, true]);

  const { stderr } = await world.runCli(["repo", "unbind", "four/site"]);
  expect(stderr).toMatch(/four\/\* takes over.*\n.*repo exclude four\/site/);
  await world.cli("repo", "exclude", "four/site");
  expect([await links(shop), await links(site)]).toEqual([true, false]);
});

test("a tracker-command is started with the variables that it was bound with", async () => {
  const record = aChangeRequest();
  const { command, starts } = foreignCommand({ changeRequests: [record] });
  const { pull } = world.named(world.addRepository("five/shop"), {}, record);
  const bind = ["repo", "bind", "five/shop", "--tracker-command", command];
  await world.runCli(bind, { OPENTESTER_API_KEY: "key-of-the-child" });
  await server.idle();
  expect(lastCheck(pull).output.title).toBe("1 linked.");
  expect(starts()).toMatchObject([{ env: { OPENTESTER_API_KEY: "key-of-the-child" } }]);
  expect(Object.keys(starts()[0].env).join()).not.toMatch(/PRIVATE_KEY|WEBHOOK_SECRET|_LINK_/);
});

test("secrets are stored encrypted, and a wrong key is named on the check", async () => {
  const { pull } = world.named(world.addRepository("six/shop"));
  const data = scratchFolder();
  const { token, mcpUrl } = world.tracker;
  const bound = await world.runCli(
    ["repo", "bind", "six/shop", "--tracker-url", `${mcpUrl}?k=${token}`],
    {
      OPENTESTER_LINK_TRACKER_TOKEN: token,
      OPENTESTER_LINK_ENCRYPTION_KEY: "",
      XDG_DATA_HOME: data,
    },
  );
  const keyFile = join(data, "opentester-link", "encryption-key");
  expect(statSync(keyFile).mode & 0o777).toBe(0o600);
  await server.idle();
  expect(lastCheck(pull).output.summary).toContain("encrypted with another key");

  const store = await openStore(world.database);
  const rows = await store.db.selectFrom("bindings").selectAll().execute().finally(store.close);
  const shown = JSON.stringify([rows, bound, server.output, await world.runCli(["repo", "list"])]);
  expect(shown).toContain(new URL(mcpUrl).origin);
  for (const secret of [token, readFileSync(keyFile, "utf8")]) expect(shown).not.toContain(secret);
});

test.each([
  [["bind", "*/*"], 2, "OWNER/REPO or OWNER/*"],
  [["bind", "acme/shop", "--app", "typo"], 1, "no app named typo"],
  [["exclude", "acme/*"], 2, "Only one repository"],
  [["unbind", "acme/never"], 1, "acme/never is not bound"],
])("repo %j is refused", async (words, code, message) => {
  const stderr = expect.stringContaining(message);
  expect(await world.runCli(["repo", ...words])).toMatchObject({ code, stderr });
});
