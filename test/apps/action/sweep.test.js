import { randomUUID } from "node:crypto";
import { JOB_TOKEN, nameOf, urlOf } from "../../support/fake-github.js";
import { runCli } from "../../support/process.js";
import { actionWorlds } from "./world.js";

const newWorld = actionWorlds();
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
const merged = (days) => ({ state: "closed", mergedAt: daysAgo(days), updatedAt: daysAgo(days) });

test("it finds what got no run, across pages, and a repeat writes nothing", async () => {
  const { named, addPull, sweep, github, tracker } = await newWorld();
  for (let count = 0; count < 205; count++) addPull({ updatedAt: daysAgo(30) });
  const [byBot, recent] = [
    await named({ author: "agent[bot]", updatedAt: daysAgo(30) }),
    await named(merged(2)),
  ];
  const commanded = await tracker.createChangeRequest();
  github.addComment(addPull(), "maintainer", `/opentester link ${commanded}`);

  const { code, linked, stdout } = await sweep({ "require-link": true });
  expect({ code, linked }).toEqual({ code: 0, linked: [recent.id, byBot.id, commanded] });
  expect(stdout).toContain("[2/3] #206: 1 linked.");
  expect(github.requests.length).toBeLessThan(30);

  const [writes, requests] = [github.writes().length, github.requests.length];
  await sweep({ "require-link": true });
  expect(github.writes()).toHaveLength(writes);
  expect(github.requests.length - requests).toBeLessThanOrEqual(10);
});

test("sweep-days reaches further back, and closed pull requests are left out", async () => {
  const { named, act } = await newWorld();
  const old = await named(merged(20));
  await named({ state: "closed" });
  expect((await act("workflow_dispatch", {})).results).toEqual([]);
  expect((await act("workflow_dispatch", {}, { "sweep-days": 30 })).results).toMatchObject([
    { id: old.id },
  ]);
});

test("an original is linked before its copies, whose conflicts fail nothing", async () => {
  const { named, addPull, sweep, tracker } = await newWorld();
  const { id, pull: olderButOpen } = await named();
  const original = addPull({ body: olderButOpen.body, ...merged(3) });
  addPull({ body: `${olderButOpen.body}, ${randomUUID()}`, ...merged(1) });
  const { code, summary } = await sweep();
  expect(code).toBe(0);
  expect(await tracker.linkOf(id)).toBe(urlOf(original));
  expect(summary).toContain("Swept 3 pull requests: 1 linked, 2 in conflict, 1 not found.");
});

test("one pull request failing stops no other, and fails the run", async () => {
  const { named, sweep, fail } = await newWorld();
  const [, second] = [await named(), await named()];
  fail("GET", "pulls/1", { status: 403, message: "Forbidden" });
  const { code, linked, summary } = await sweep();
  expect({ code, linked }).toEqual({ code: 1, linked: [second.id] });
  expect(summary).toMatch(/#1: Failed.*pull-requests: read/);
});

test("it stops short of the rate limit, and the next sweep gets further", async () => {
  const { named, sweep, github, tracker } = await newWorld();
  const pulls = [await named(), await named(), await named(), await named()];
  github.remaining = 70;
  const first = await sweep();
  expect(first.code).toBe(1);
  expect(first.summary).toContain("A rate limit left 2 unswept");
  expect(github.remaining).toBeGreaterThanOrEqual(50);
  github.remaining = 70;
  expect((await sweep()).code).toBe(0);
  for (const { id, pull } of pulls) expect(await tracker.linkOf(id)).toBe(urlOf(pull));
});

describe("the CLI", () => {
  const cli = ({ github, tracker }, ...args) =>
    runCli([...args, "--database", tracker.database], {
      env: { GH_TOKEN: JOB_TOKEN, GITHUB_API_URL: github.url },
    });

  test("link and sweep follow the same rules, on the local store", async () => {
    const world = await newWorld();
    const [ready, draft] = [await world.named(), await world.named({ draft: true })];
    const linked = await cli(world, "link", urlOf(ready.pull), "--json");
    expect(JSON.parse(linked.stdout)).toMatchObject({ passed: true, linked: [ready.id] });
    const held = await cli(world, "link", urlOf(draft.pull), "--require-link");
    expect(held).toMatchObject({ code: 1, stdout: expect.stringContaining("OpenTester: 1 held.") });
    const swept = await cli(world, "sweep", nameOf(world.repository), "--link-drafts");
    expect(swept).toMatchObject({ code: 0, stdout: "Swept 2 pull requests: 2 linked.\n" });
    expect(swept.stderr).toContain("[2/2]");
  });

  test.each([
    [["link", "https://github.com/acme/shop/pull/1/files"], 2, "OWNER/REPO/pull/NUMBER"],
    [["sweep", "acme/../x"], 2, "OWNER/REPO"],
    [["link", "https://github.com/acme/absent/pull/1"], 1, "Check that it exists"],
  ])("%j is refused", async (args, code, message) => {
    expect(await cli(await newWorld(), ...args)).toMatchObject({
      code,
      stderr: expect.stringContaining(message),
    });
  });
});
