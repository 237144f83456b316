import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { openLocalTracker } from "../../../src/apps/cli/shared/connect.js";
import { freshSqlite } from "../../support/database.js";
import { cliJson, runCli } from "../../support/process.js";
import { startServer } from "../../support/server.js";
import { workOn } from "../../support/trackers.js";

let file, options;
beforeEach(() => {
  file = freshSqlite();
  options = { env: { OPENTESTER_LINK_DATABASE: file } };
});

const json = (...words) => cliJson(words, options);
const run = (...words) => runCli(words, options);

test("with a remote tracker that it cannot use, feedback says which file it used", async () => {
  expect((await run("feedback", "list")).stderr).toBe("");
  options.env.OPENTESTER_LINK_TRACKER_URL = (await startServer()).mcpUrl;
  for (const words of [["add", "--title", "Slow"], ["list"]]) {
    const result = await run("feedback", ...words, "--json");
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining(file) });
  }
});

test("feedback is added, listed and given a status", async () => {
  const { feedback } = await json(
    ...["feedback", "add", "--title", " Slow ", "--kind", "feedback", "--description", "a\nb"],
    ...["--steps-to-reproduce", "s", "--expected-result", "e", "--actual-result", "a"],
    ...["--app-version", "1.0", "--device-info", "d"],
  );
  expect(feedback).toMatchObject({
    title: "Slow",
    kind: "feedback",
    status: "open",
    description: "a\nb",
    stepsToReproduce: "s",
    expectedResult: "e",
    actualResult: "a",
    appVersion: "1.0",
    deviceInfo: "d",
  });
  await json("feedback", "add", "--title", "Red\x1b[31m\nline");
  const changed = await json("feedback", "set-status", feedback.id, "confirmed");
  expect(changed.feedback.status).toBe("confirmed");
  expect(await json("feedback", "list", "--status", "confirmed")).toEqual({
    feedback: [changed.feedback],
    total: 1,
    limit: 20,
    offset: 0,
  });
  expect((await run("feedback", "list", "--limit", "1")).stdout).toMatch(
    /^ID +KIND +STATUS +TITLE\n\S{36} +bug +open +Red \[31m line\n1 more.*--offset 1\.\n$/,
  );
});

test("a token is shown once, stored as a hash, and can be revoked", async () => {
  const scopes = ["--scope", "feedback:read,admin", "work-items:read", "--scope", "admin"];
  const { stdout } = await run(
    "token",
    "create",
    "--name",
    "ci",
    ...scopes,
    "--expires-in-days",
    "2",
  );
  expect(stdout).toMatch(/^otl_[\w-]{32,}\n$/);
  const secret = stdout.trim().slice(4);
  const { tokens } = await json("token", "list");
  const [{ id, createdAt, expiresAt }] = tokens;
  expect(tokens).toMatchObject([
    { name: "ci", scopes: ["feedback:read", "admin", "work-items:read"] },
  ]);
  expect((Date.parse(expiresAt) - Date.parse(createdAt)) / 86_400_000).toBeCloseTo(2);
  expect([JSON.stringify(tokens), readFileSync(file, "latin1")].join()).not.toMatch(secret);

  const revoked = await json("token", "revoke", id);
  expect(await json("token", "revoke", id)).toEqual(revoked);
  expect((await run("token", "list")).stdout).toMatch(`${id}  revoked`);
});

test("a preset gives its scopes, and --scope adds to them", async () => {
  await json("token", "create", "--name", "bot", "--preset", "reader", "--scope", "feedback:write");
  const { tokens } = await json("token", "list");
  expect(tokens.find(({ name }) => name === "bot").scopes).toEqual([
    "feedback:read",
    "work-items:read",
    "feedback:write",
  ]);
});

test("apps keep their reports and tokens apart", async () => {
  await json("app", "create", "shop");
  await json("feedback", "add", "--title", "T", "--app", "shop");
  const { id } = await json("token", "create", "--name", "ci", "--scope", "admin", "--app", "shop");
  expect((await json("feedback", "list")).total).toBe(0);
  expect((await run("token", "revoke", id)).code).toBe(1);
  expect((await json("app", "list")).apps.map(({ name }) => name)).toEqual(["default", "shop"]);
  expect(await run("app", "create", "shop")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("exists already"),
  });
});

test.each([
  [2, "feedback add", /--title/],
  [2, "feedback add --title T --kind idea", /kind must be one of: bug, feedback/],
  [2, "feedback list --limit 51", /limit must be a whole number from 1 to 50/],
  [2, "feedback set-status 12 fixed", /must be a UUID/],
  [2, `feedback set-status ${randomUUID()} done`, /status must be one of/],
  [1, `feedback set-status ${randomUUID()} fixed`, /no report/],
  [1, "feedback list --app shpo", /no app named shpo.*app create shpo/],
  [2, "token create --name ci --scope everything", /must be one of: feedback:read/],
  [2, "token create --name ci --scope admin --expires-in-days 0", /from 1 to 3650/],
  [2, "app create a/b", /1-64 letters/],
])("exit %i: bad input %#", async (code, words, message) => {
  const result = await run(...words.split(" "));
  expect(result).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/\n +at /);
});

test("reports are searched, claimed and triaged, and a change request is withdrawn", async () => {
  const add = async (title) => (await json("feedback", "add", "--title", title)).feedback.id;
  const [first, second] = [await add("Login fails"), await add("The login page fails")];
  const claim = (id) => run("feedback", "claim", first, second, "--claim-id", id, "--minutes", "5");
  expect((await claim("one")).stdout).toMatch(/^Claimed 2 reports until/);
  expect(await claim("two")).toMatchObject({ code: 1, stderr: expect.stringContaining(first) });
  await json("feedback", "update", second, "--duplicate-of", first);
  const { feedback } = await json("feedback", "search", "--similar-to", first, "--limit", "1");
  expect(feedback).toMatchObject([{ id: second, duplicateOf: first }]);

  const tracker = await openLocalTracker({ database: file, app: "default" });
  const { changeRequest } = await tracker.createChangeRequest(workOn([{ id: first }]));
  await tracker.close();
  const words = ["update", changeRequest.id, "--issue-ids", second, first, "--withdraw"];
  expect((await json("change-request", ...words)).changeRequest).toMatchObject({
    issueIds: [second, first],
    stage: "withdrawn",
  });
});
