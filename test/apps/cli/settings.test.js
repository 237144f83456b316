import { existsSync, readdirSync } from "node:fs";
import { freshSqlite } from "../../support/database.js";
import { cliJson, runCli } from "../../support/process.js";
import { scratchFolder } from "../../support/scratch.js";

test("with no settings, data goes to a per-user folder", async () => {
  const env = { HOME: scratchFolder() };
  await cliJson(["feedback", "add", "--title", "T"], { env });
  expect((await cliJson(["feedback", "list"], { env })).total).toBe(1);
  expect(readdirSync(env.HOME, { recursive: true }).join()).toMatch(
    "opentester-link/tracker.sqlite",
  );
});

test("a flag beats its variable", async () => {
  const [flag, variable] = [freshSqlite(), freshSqlite()];
  await cliJson(["app", "list", "--database", flag], {
    env: { OPENTESTER_LINK_DATABASE: variable },
  });
  expect([flag, variable].map(existsSync)).toEqual([true, false]);
});

test("mcp --help shows the settings, and secrets only as variables", async () => {
  const { code, stdout } = await runCli(["mcp", "--help"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/--tracker-url[^]*--read-only[^]*OPENTESTER_LINK_TRACKER_TOKEN/);
  expect(stdout).not.toMatch("--tracker-token");
});

test.each([
  ["--tracker-token=s3cret", {}, /unknown option '--tracker-token'/],
  ["--tracker-token s3cret", {}, /unknown option '--tracker-token'/],
  ["--read-only=perhaps", {}, /read-only must be true or false/],
  ["--tracker-url http://tracker.example/?s3cret", {}, /unencrypted/],
  ["--tracker-url https://tracker.example --tracker-command a", {}, /both set/],
  ["--tracker-command KEY=s3cret", {}, /must start with a program/],
  ["--database mysql://me:s3cret@db.example", {}, /SQLite file, or a postgres/],
  ["--read-only", { OPENTESTER_LINK_TRACKER_TOKEN: "s3cret" }, /without tracker-url/],
  ["--read-only", { OPENTESTER_LINK_TRAKER_URL: "s3cret" }, /TRAKER_URL is not a setting/],
])("mcp %s with %j exits 2 and makes nothing", async (flags, variables, message) => {
  const env = { HOME: scratchFolder(), ...variables };
  const result = await runCli(["mcp", ...flags.split(" ")], { env });
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/s3cret|\n +at /);
  expect(readdirSync(env.HOME)).toEqual([]);
});
