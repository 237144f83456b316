import { randomUUID } from "node:crypto";
import { HOSTILE } from "../../core/linking/shorthands.js";
import { urlOf } from "../../support/fake-github.js";
import { serveOnLoopback } from "../../support/loopback.js";
import { CLI } from "../../support/process.js";
import { actionWorlds } from "./world.js";

const newWorld = actionWorlds();

test.each([
  [{ "tracker-url": "", "tracker-token": "" }, "No tracker is set. Give tracker-url"],
  [{ "tracker-token": "" }, "tracker-token is empty"],
  [{ "tracker-command": "x" }, "both set"],
  [{ "github-token": "" }, "github-token is not set"],
  [{ "dry-run": "maybe" }, "dry-run must be true or false"],
  [{ dry_run: "true" }, 'Unknown field "dry_run"'],
  [{ "tracker-url": "http://tracker.invalid/mcp" }, "Use https://"],
  [{ "github-api-url": "https://ghe.invalid/api/v3" }, "only GitHub.com"],
])("%j stops the run before any request", async (inputs, message) => {
  const { named, run, github } = await newWorld();
  const { code, stdout } = await run((await named()).pull, inputs);
  expect(code).toBe(1);
  expect(stdout).toContain(message);
  expect(stdout).not.toMatch(/\n\s+at /);
  expect(github.requests).toEqual([]);
});

test("tracker-command links through a child process", async () => {
  const { named, run, tracker } = await newWorld();
  const { id, pull } = await named();
  const command = `"${process.execPath}" "${CLI}" mcp --database "${tracker.database}"`;
  await run(pull, { "tracker-url": "", "tracker-token": "", "tracker-command": command });
  expect(await tracker.linkOf(id)).toBe(urlOf(pull));
});

test("dry-run reports, and writes nothing anywhere", async () => {
  const { named, run, tracker, github } = await newWorld();
  const { id, pull } = await named();
  const { code, linked, results } = await run(pull, { "dry-run": true, "require-link": true });
  expect({ code, linked, results }).toEqual({
    code: 0,
    linked: [],
    results: [{ id, outcome: "would_link", pullRequestUrl: null }],
  });
  expect(await tracker.linkOf(id)).toBeNull();
  expect(github.writes()).toEqual([]);
});

test("a wrong token is an error, and the comment keeps its record of earlier links", async () => {
  const { named, run, said } = await newWorld();
  const { id, pull } = await named();
  await run(pull);
  pull.body = "Rewritten.";
  const wrong = await run(pull, { "tracker-token": "otl_wrong-token", "require-link": true });
  expect(wrong).toMatchObject({
    code: 1,
    results: [{ id, outcome: "error", reason: "unauthorized" }],
  });
  expect(wrong.stdout + said(pull)).not.toContain("otl_wrong-token");
  expect((await run(pull, { "require-link": true })).linked).toEqual([id]);
});

test("a token that can only write links, and names the scope that the rest needs", async () => {
  const { named, addPull, run, tracker, said } = await newWorld();
  const inputs = { "tracker-token": await tracker.createToken(["work-items:write"]) };
  const { id, pull } = await named();
  expect((await run(pull, inputs)).linked).toEqual([id]);
  expect(said(pull)).not.toContain("scope");

  const second = addPull({
    body: `OpenTester: ${id}, ${randomUUID()}\n\n> OpenTester: ${randomUUID()}`,
  });
  await run(second, inputs);
  expect(said(second)).toContain("1 in conflict, 1 not found, 1 ignored");
  expect(said(second)).toMatch(/`feedback:read` scope[^]*`work-items:read` scope/);

  const dry = await run(pull, { ...inputs, "dry-run": true });
  expect(dry.results).toMatchObject([{ outcome: "error", reason: "forbidden" }]);
  expect(dry.summary).toContain("work-items:read");
});

test("a token that cannot mark reports links without a word, and a sweep says so once", async () => {
  const { named, run, said, sweep, tracker } = await newWorld();
  const merged = { state: "closed", mergedAt: new Date().toISOString() };
  const [first, second] = [await named(merged), await named(merged)];
  const inputs = { "tracker-token": tracker.token };
  const ran = await run(first.pull, inputs);
  expect(ran).toMatchObject({ code: 0, linked: [first.id] });
  expect(ran.stdout + said(first.pull)).not.toMatch(/::(notice|warning)|marked|feedback:write/);
  const { code, stdout, linked } = await sweep(inputs);
  expect({ code, linked }).toEqual({ code: 0, linked: [first.id, second.id] });
  expect(stdout.match(/lacks the `feedback:write` scope/g)).toHaveLength(1);
});

test("without contents: read, a merge into another branch is linked, with a note", async () => {
  const { named, run, fail, said } = await newWorld();
  const { id, pull } = await named({
    base: "develop",
    state: "closed",
    mergedAt: new Date().toISOString(),
  });
  fail("GET", "git/matching-refs/.*", { status: 403, message: "Forbidden" });
  expect(await run(pull, { "on-merge": "fixed" })).toMatchObject({ code: 0, linked: [id] });
  expect(said(pull).match(/contents: read/g)).toHaveLength(1);
});

test("an unreachable tracker fails the step, with its code", async () => {
  const { named, run, said } = await newWorld();
  const { pull } = await named();
  const url = await serveOnLoopback((request) => request.destroy());
  const { code, results } = await run(pull, { "tracker-url": url });
  expect({ code, results }).toMatchObject({
    code: 1,
    results: [{ outcome: "error", reason: "unavailable" }],
  });
  expect(said(pull)).toContain("The next run or sweep tries again");
});

test("a child's stderr is tracker text, and never a workflow command", async () => {
  const { named, run, said } = await newWorld();
  const { pull } = await named({ title: HOSTILE }, {});
  pull.body += `\n\n${HOSTILE}`;
  const inputs = {
    "tracker-url": "",
    "tracker-token": "",
    "tracker-command": `"${process.execPath}" -e "console.error(atob('${btoa(`x\n::error::a\n${HOSTILE}`)}'))"`,
  };
  const hidden = await run(pull, inputs);
  expect(JSON.stringify(hidden) + said(pull)).not.toContain("@team");
  const { stdout } = await run(pull, { ...inputs, "show-details": true });
  expect(stdout).toContain("@team");
  expect(stdout).not.toContain("##[");
  expect(stdout.match(/^\s*::.*/gm)).toEqual(["::error::1 failed."]);
});

test.each([
  ["a person's token", "release-manager"],
  ["an App's token", "linker[bot]"],
])("%s finds its own comment again", async (_name, login) => {
  const { named, run, github } = await newWorld();
  github.tokens.set("another-token", login);
  const { pull } = await named({ draft: true });
  await run(pull, { "github-token": "another-token" });
  pull.draft = false;
  await run(pull, { "github-token": "another-token" });
  expect(pull.comments).toMatchObject([
    { user: { login }, body: expect.stringContaining("1 linked") },
  ]);
});

describe("GitHub's failures", () => {
  test("retries are bounded", async () => {
    const { named, run, fail, github } = await newWorld();
    fail("GET", "pulls/1", { times: Infinity });
    const { code, stdout } = await run((await named()).pull);
    expect(code).toBe(1);
    expect(stdout).toContain("GitHub answered 502");
    expect(github.requests.filter(({ path }) => path.endsWith("pulls/1"))).toHaveLength(4);
  });

  test("a limit that resets in an hour is reported, not slept through", async () => {
    const { named, run, fail, github } = await newWorld();
    const headers = {
      "x-ratelimit-remaining": 0,
      "x-ratelimit-reset": Math.floor(Date.now() / 1000) + 3600,
    };
    fail("GET", "pulls/1", { status: 403, message: "API rate limit exceeded", headers });
    expect((await run((await named()).pull)).stdout).toMatch(/rate limit.*Try again in 3\d{3} s/);
    expect(github.requests.filter(({ path }) => path.endsWith("pulls/1"))).toHaveLength(1);
  });

  test("a 403 on the comment is a warning that names the permission", async () => {
    const { named, run, fail } = await newWorld();
    fail("POST", "comments", { status: 403, message: "Forbidden" });
    expect((await run((await named()).pull)).stdout).toMatch(/::warning::.*pull-requests: write/);
  });

  test("unread comments fail a command's run, but not a link from the body", async () => {
    const { named, run, command, fail, ours } = await newWorld();
    const { id, pull } = await named();
    fail("GET", "comments", { status: 403, message: "Forbidden", times: Infinity });
    expect(await run(pull)).toMatchObject({ code: 0, linked: [id] });
    expect((await command(pull, "maintainer", `/opentester link ${randomUUID()}`)).code).toBe(1);
    expect(ours(pull)).toEqual([]);
  });
});
