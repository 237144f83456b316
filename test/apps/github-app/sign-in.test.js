import { addUsers, CLIENT } from "../../support/fake-github-users.js";
import { oauthClient, statusWith } from "../../tracker/web/oauth/client.js";
import { startSite } from "../../tracker/web/site.js";
import { newWorld } from "./world.js";

let world, site, website, shop, game;
let count = 0;
beforeAll(async () => {
  world = await newWorld();
  website = addUsers(world.github, world.app);
  site = await world.start({ launch: startSite, env: CLIENT, args: ["--workers", "0"] });
  [shop, game] = [await site.newApp("shop"), await site.newApp("game")];
});

/** A repository that is bound to `app`, and on which `user` has this permission. */
async function give(user, permission, app = shop) {
  const name = `acme/repository-${++count}`;
  const repository = world.addRepository(name, { permissions: { [user.login]: permission } });
  if (app) await world.cli("repo", "bind", name, "--app", app.name);
  return Object.assign(repository, { fullName: name });
}
const newUser = () => website.addUser(`user-${++count}`);

/** Goes to GitHub as `user`, and gives the address that leads back. */
async function toGitHub(person, user, next = "/reports") {
  website.user = user;
  const away = await person.send(`/github/sign-in?${new URLSearchParams({ next })}`);
  return (await fetch(away.headers.get("location"), { redirect: "manual" })).headers.get(
    "location",
  );
}

async function signIn(user, next) {
  const person = site.visitor();
  return { ...person, page: await person.open(await toGitHub(person, user, next)) };
}

async function connected(user, fields) {
  const [person, client] = [await signIn(user), oauthClient(site.url)];
  const call = await client.approvedBy(person, fields);
  return { person, call, status: () => statusWith(site, client.kept.tokens.access_token) };
}

const halfAnHourLater = () =>
  site.db
    .updateTable("tokens")
    .set({ checkedAt: new Date(Date.now() - 31 * 60_000).toISOString() })
    .execute();

test("write permission triages under the person's name, and admin permission administers", async () => {
  const [writer, owner] = [newUser(), newUser()];
  await Promise.all([give(writer, "write"), give(owner, "write"), give(owner, "admin")]);
  const report = await shop.report();
  const person = await signIn(writer, `/reports/${report.id}`);
  const noted = await person.page.submit(`/reports/${report.id}/notes`, { note: "Seen." });
  expect(noted.text).toContain(`by @${writer.login}`);
  expect((await person.open("/admin/tokens")).status).toBe(403);
  const tokens = await signIn(owner, "/admin/tokens");
  expect(tokens.page.text).toContain(`@${writer.login} Active`);
  expect(JSON.stringify(await site.db.selectFrom("tokens").selectAll().execute())).not.toMatch(
    /ghu_/,
  );
});

test.each([
  ["read permission", (user) => give(user, "read")],
  ["an unbound repository", (user) => give(user, "admin", null)],
  [
    "a repository that is bound to another tracker",
    async (user) => world.bind((await give(user, "admin", null)).fullName, world.tracker),
  ],
  [
    "an excluded repository",
    async (user) => world.cli("repo", "exclude", (await give(user, "admin")).fullName),
  ],
])("%s gives nothing", async (_, arrange) => {
  const user = newUser();
  await arrange(user);
  const { page, open } = await signIn(user);
  expect([page.status, page.text]).toEqual([403, expect.stringContaining("Ask for write")]);
  expect((await open("/")).path).toBe("/sign-in");
});

test("a sign-in works once, only in the browser that began it, and leads only here", async () => {
  const user = newUser();
  await give(user, "write");
  const [person, other] = [site.visitor(), site.visitor()];
  await toGitHub(other, user);
  const back = await toGitHub(person, user, "//example.invalid");
  for (const stranger of [other, site.visitor()])
    expect((await stranger.open(back)).status).toBe(401);
  expect((await person.open(back)).path).toBe("/reports");
  expect((await person.open(back)).status).toBe(401);
  expect((await signIn(undefined)).page.text).toContain("cancelled");
});

test("a person with two apps chooses one, for the pages and for a client", async () => {
  const user = newUser();
  await give(user, "admin");
  await give(user, "write", game);
  const [inShop, inGame] = [await shop.report(), await game.report({ title: "In the game" })];
  const scope = ["feedback:read", "backlog:read"];
  const { person, call } = await connected(user, { app: game.id, scope });
  expect((await call("list_feedback")).feedback).toEqual([inGame]);
  expect((await call("get_feedback", { issueId: inShop.id })).error.code).toBe("not_found");
  const grant = site.db.selectFrom("tokens").select("scopes");
  expect(await grant.where("name", "=", `@${user.login} via Test agent`).execute()).toEqual([
    { scopes: "feedback:read" },
  ]);

  const apps = await person.open("/apps");
  expect((await apps.submit("/apps", { app: (await site.newApp()).id })).path).toBe("/apps");
  expect((await apps.submit("/apps", { app: game.id })).titles).toEqual(["In the game"]);
  expect((await person.open("/admin/tokens")).status).toBe(403);
});

test.each([
  ["they may only read", "write", (repository) => (repository.permissions = {})],
  [
    "an admin may only write",
    "admin",
    ({ permissions }, { login }) => (permissions[login] = "write"),
  ],
  ["the repository is unbound", "write", ({ fullName }) => world.cli("repo", "unbind", fullName)],
  ["it is transferred", "write", (repository) => world.github.rename(repository, "other/moved")],
  ["their old name has the permission", "write", (_, user) => (user.login += "-renamed")],
])("sessions and grants end within half an hour when %s", async (_, permission, change) => {
  const user = newUser();
  const repository = await give(user, permission);
  const { person, status } = await connected(user);
  await change(repository, user);
  await halfAnHourLater();
  expect(await status()).toBe(401);
  expect((await person.open("/")).path).toBe("/sign-in");
});

test("renames, and the loss of one repository of two, end nothing", async () => {
  const user = newUser();
  const [lost, kept] = [await give(user, "write"), await give(user, "write")];
  const { person, status } = await connected(user);
  user.login += "-renamed";
  [lost.permissions, kept.permissions] = [{}, { [user.login]: "write" }];
  world.github.rename(kept, "acme/renamed");
  await halfAnHourLater();
  expect((await person.open("/")).path).toBe("/reports");
  const asked = world.github.requests.length;
  expect([await status(), world.github.requests.length]).toEqual([200, asked]);
});

test("a page alone notices the loss too", async () => {
  const user = newUser();
  const repository = await give(user, "write");
  const person = await signIn(user);
  repository.permissions = {};
  await halfAnHourLater();
  expect((await person.open("/")).path).toBe("/sign-in");
});

test("while GitHub cannot say, nobody is let in and nothing is ended", async () => {
  const user = newUser();
  await give(user, "write");
  const { status } = await connected(user);
  await halfAnHourLater();
  const fault = world.github.fail(/permission$/, { times: Infinity });
  expect(await status()).toBe(503);
  fault.times = 0;
  expect(await status()).toBe(200);
});

test("an App with no client secret is told what to add, and one with a wrong one what is wrong", async () => {
  const start = (env) => world.start({ launch: startSite, env, args: ["--workers", "0"] });
  const earlier = await start();
  const advice = `callback URL ${earlier.url}/github/callback`;
  expect(earlier.output.stderr).toContain(advice);
  const admin = await (await earlier.newApp()).signIn("admin");
  expect((await admin.open("/admin/github")).text).toContain(advice);
  const offers = async ({ visitor }) => (await visitor().open("/")).text.includes("with GitHub");
  expect([await offers(earlier), await offers(site)]).toEqual([false, true]);

  const person = (await start({ ...CLIENT, GITHUB_CLIENT_SECRET: "s3cret-wrong" })).visitor();
  const { text } = await person.open(await toGitHub(person, newUser()));
  expect(text).toContain("GITHUB_CLIENT_SECRET must be the App's");
});
