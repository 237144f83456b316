import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Parser } from "htmlparser2";
import { parse } from "yaml";
import { urlOf } from "../../support/fake-github.js";
import { signedDelivery } from "../../support/github-app.js";
import { projectFile, runCli } from "../../support/process.js";
import { startTracker } from "../../support/server.js";
import { CODE, startSetup } from "./setup-world.js";

/** Where the page's form goes, and with what. */
async function formAt(link) {
  const form = {};
  const onopentag = (_tag, { action, name, value }) => {
    if (action) form.action = new URL(action);
    if (name === "manifest") form.manifest = JSON.parse(value);
  };
  new Parser({ onopentag }).end(await (await fetch(link)).text());
  return form;
}

test("the manifest flow goes from nothing to a linked pull request, once", async () => {
  const world = await startSetup({ launch: startTracker });
  const { server, link, repository, app } = world;
  const statusOf = async (url) => (await fetch(url)).status;
  expect(await server.deliver({ name: "ping", payload: {} })).toBe(503);
  expect(await statusOf(link.replace(/key=./, "key=!"))).toBe(403);
  expect(await statusOf(`${link}&organization=../../x`)).toBe(400);
  expect((await formAt(`${link}&organization=`)).action.pathname).toBe("/settings/apps/new");

  const { action, manifest } = await formAt(`${link}&organization=acme`);
  expect(action.pathname).toBe("/organizations/acme/settings/apps/new");
  const { public: isPublic, default_permissions, default_events } = manifest;
  expect({ public: isPublic, default_permissions, default_events }).toEqual(
    parse(readFileSync(projectFile("app.yml"), "utf8")),
  );
  expect([isPublic, manifest.hook_attributes.url]).toEqual([false, server.webhookUrl]);

  const back = (code, state = action.searchParams.get("state")) =>
    `${manifest.redirect_url}?${new URLSearchParams({ code, state })}`;
  expect([await statusOf(back(CODE, "forged")), await statusOf(back("stale"))]).toEqual([403, 400]);
  const page = await (await fetch(back(CODE))).text();
  expect(page).toContain("/apps/opentester-link/installations/new");
  for (const url of [link, back(CODE)]) expect(await (await fetch(url)).text()).toBe(page);
  const file = join(world.data, "opentester-link", "github-app.json");
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const signIn = await fetch(`${server.url}/github/sign-in`, { redirect: "manual" });
  const { searchParams } = new URL(signIn.headers.get("location"));
  expect([searchParams.get("client_id"), searchParams.get("redirect_uri")]).toEqual([
    "Iv1.client",
    ...manifest.callback_urls,
  ]);

  const id = await server.createChangeRequest();
  const pull = world.github.addPull(repository, { body: `OpenTester: ${id}` });
  await server.handle(world.installationEvent(app.install(repository.owner), "created"));
  expect(await server.linkOf(id)).toBe(urlOf(pull));
  const shown = page + JSON.stringify(await server.stop());
  for (const secret of [app.webhookSecret, "PRIVATE KEY", "the client secret"])
    expect(shown).not.toContain(secret);

  const again = await world.start({ args: ["--setup"], env: { WEBHOOK_SECRET_2: "next" } });
  expect(again.output.stderr).toContain("set up already");
  expect(await again.deliver(world.pullEvent(pull))).toBe(202);
  const signedWith = async (secret) =>
    (await fetch(again.webhookUrl, signedDelivery(secret, world.pullEvent(pull)))).status;
  expect([await signedWith("next"), await signedWith("other")]).toEqual([202, 401]);

  writeFileSync(file, readFileSync(file, "utf8").slice(0, -20));
  const { code, stderr } = await world.runCli(["serve", "--port", "0"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("github-app.json is damaged")]);
});

test("--setup needs an address that GitHub can reach", async () => {
  const { code, stderr } = await runCli(["serve", "--setup", "--port", "0"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("Set public-url")]);
});
