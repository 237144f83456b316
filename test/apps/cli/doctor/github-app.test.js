import { generateKeyPairSync } from "node:crypto";
import { existsSync } from "node:fs";
import { freshSqlite } from "../../../support/database.js";
import { addGitHubApp } from "../../../support/fake-github-app.js";
import { startFakeGitHub } from "../../../support/fake-github.js";
import { cliJson } from "../../../support/process.js";
import { doctor } from "./doctor.js";

let github, env;
beforeAll(async () => {
  github = await startFakeGitHub();
  const app = addGitHubApp(github);
  for (const name of ["acme/shop", "acme/blog"]) app.install(github.addRepository(name).owner);
  env = { APP_ID: String(app.id), PRIVATE_KEY: app.privateKey, WEBHOOK_SECRET: app.webhookSecret };
});

test("repositories that are installed are listed until they are bound", async () => {
  const database = ["--database", freshSqlite()];
  const bindings = async () => (await doctor(database, { env, github })).named("Bindings");
  const bind = (name) =>
    cliJson(["repo", "bind", name, ...database], { env: { GITHUB_API_URL: github.url } });
  const unbound = (name) => ({ status: "warning", fix: `Run: opentester-link repo bind ${name}` });

  expect(await bindings()).toMatchObject([unbound("acme/blog"), unbound("acme/shop")]);
  expect(existsSync(database[1])).toBe(false);
  await bind("acme/shop");
  expect(await bindings()).toMatchObject([unbound("acme/blog")]);
  await bind("acme/*");
  expect(await bindings()).toMatchObject([{ status: "ok" }]);
});

test("another App's key fails, and is not shown", async () => {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const PRIVATE_KEY = privateKey.export({ type: "pkcs8", format: "pem" });
  const { named, stdout } = await doctor([], { env: { ...env, PRIVATE_KEY }, github });
  expect(named("GitHub App")).toMatchObject([
    { status: "failed", detail: expect.stringContaining("401") },
  ]);
  expect(stdout).not.toContain(PRIVATE_KEY.split("\n")[2]);
});

test("a missing credential is named", async () => {
  const { named } = await doctor([], { env: { ...env, WEBHOOK_SECRET: "" }, github });
  expect(named("GitHub App")).toMatchObject([
    { status: "failed", detail: expect.stringContaining("WEBHOOK_SECRET") },
  ]);
});
