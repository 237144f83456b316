import { FIXED, HOSTILE, liveHtml } from "../../core/linking/shorthands.js";
import { JOB_TOKEN, nameOf, urlOf } from "../../support/fake-github.js";
import { runCli } from "../../support/process.js";
import { inFrontOf } from "../../support/tracker-proxy.js";
import { actionWorlds } from "./world.js";

const newWorld = actionWorlds();

async function withAFix(title = "Keep the draft") {
  const world = await newWorld();
  const git = world.history();
  const id = await world.tracker.createChangeRequest({ title });
  const pull = git.merge(git.openPull({ body: `OpenTester: ${id}` }));
  await world.run(pull);
  return { ...world, git, id, pull };
}

test("the input takes a bare tag on any event, and titles follow show-details", async () => {
  const { git, id, pull, act, recordOf } = await withAFix(HOSTILE);
  git.run("git tag v1 main");
  const dry = await act("push", {}, { release: "refs/tags/v1", "dry-run": true });
  expect(dry).toMatchObject({ passed: true, released: [id] });
  expect(dry.summary).toContain(`- \`${id}\` (${urlOf(pull)})`);
  expect(dry.summary + dry.stdout).not.toContain("@team");
  expect((await recordOf(id)).stage).toBe("merged");

  const { summary, released } = await act("push", {}, { release: "v1", "show-details": true });
  expect([released, (await recordOf(id)).releasedIn]).toEqual([[id], "v1"]);
  const [, pasted] = /~~~markdown\n(.*)\n~~~/s.exec(summary);
  expect(pasted).toContain("@team");
  expect(liveHtml(pasted)).not.toMatch(/@team|<img/);
});

test("a release beyond the first page of the list keeps its time", async () => {
  const { repository, git, id, publish, recordOf } = await withAFix();
  const first = git.release("v1");
  git.commit();
  const second = git.release("v2");
  for (let count = 0; count < 100; count++)
    repository.releases.push({ ...second, tag_name: `other-${count}` });
  await publish(second);
  expect(await publish(first)).toMatchObject({ released: [id] });
  expect((await recordOf(id)).releasedIn).toBe("v1");
});

test("a commit is a build once it has a version, and its list says what was taken back", async () => {
  const { git, id, pull, act, recordOf } = await withAFix();
  const build = (release, version = "") => act("workflow_run", {}, { release, version });
  expect(await build(pull.mergeSha)).toMatchObject({
    passed: false,
    summary: expect.stringContaining("Give `version`"),
  });
  expect(await build(pull.mergeSha, "2.4.2 (310)")).toMatchObject({ released: [id] });
  expect((await recordOf(id)).releasedIn).toBe("2.4.2 (310)");
  const { released, summary } = await build(git.pushRevert(pull)[0], "2.4.2 (312)");
  expect(released).toEqual([]);
  expect(summary).toContain(`## Taken back in this version\n\n- \`${id}\``);
});

test("an unknown tag fails, and a draft releases nothing", async () => {
  const { git, act } = await withAFix();
  git.branch("v9");
  const unknown = await act("push", {}, { release: "v9" });
  expect(unknown).toMatchObject({ passed: false, summary: expect.stringContaining("has no tag") });
  git.release("v1", { draft: true });
  expect(await act("schedule", {})).toMatchObject({ passed: true, released: [] });
});

test("without contents: read a release fails, and a sweep gives a notice", async () => {
  const { git, id, fail, publish, sweep } = await withAFix();
  const release = git.release("v1");
  const fault = fail("GET", "releases", { status: 403, times: Infinity });
  const refused = await publish(release);
  expect(refused).toMatchObject({
    passed: false,
    summary: expect.stringContaining("contents: read"),
  });
  const swept = await sweep();
  expect(swept).toMatchObject({
    passed: true,
    stdout: expect.stringMatching(/::notice::.*contents: read/),
  });
  fault.times = 0;
  expect(await sweep()).toMatchObject({ passed: true, released: [id] });
});

test("the command names the version, and prints only the list", async () => {
  const { github, tracker, repository, git, id, pull, publish, recordOf } = await withAFix();
  const release = git.release("v7");
  const env = {
    GITHUB_TOKEN: JOB_TOKEN,
    OPENTESTER_LINK_GITHUB_API_URL: github.url,
    OPENTESTER_LINK_TRACKER_URL: tracker.mcpUrl,
    OPENTESTER_LINK_TRACKER_TOKEN: await tracker.createToken(),
  };
  const words = ["release", nameOf(repository), "v7", "--show-details"];
  expect(await runCli([...words, "--version", "2.1"], { env })).toMatchObject({
    code: 0,
    stdout: `## Fixed in this version\n\n- \`Keep the draft\` (${urlOf(pull)})\n`,
  });
  await publish(release);
  expect((await recordOf(id)).releasedIn).toBe("2.1");
  const { stdout } = await runCli([...words, "--json"], { env });
  expect(JSON.parse(stdout)).toMatchObject({ tag: "v7", version: "2.1", released: [id] });
});

test("a tracker with six tools gets the list of what the release before lacks", async () => {
  const { github, tracker, history, newWork, attach, run, publish } = await newWorld();
  const git = history();
  const inputs = { ...FIXED, "tracker-url": (await inFrontOf(tracker, { sixTools: true })).url };
  async function fix(method, fields) {
    const { id, body } = await newWork();
    const pull = git.merge(git.openPull({ body, ...fields }), method);
    await attach(id, urlOf(pull));
    return { id, pull };
  }
  async function listOf(tag, target) {
    const from = github.requests.length;
    const { released } = await publish(git.release(tag, { target }), inputs);
    return { released, requests: github.requests.length - from };
  }
  const first = [await fix("merge"), await fix("squash"), await fix("rebase")];
  const ids = (...fixes) => fixes.map(({ id }) => id);
  const one = await listOf("v1.0.0");
  expect(one.released).toEqual(ids(...first));
  expect(one.requests).toBeLessThanOrEqual(10);
  git.branch("1.x");
  const second = await fix("rebase");
  const two = await listOf("v2.0.0");
  expect(two.released).toEqual(ids(second));
  expect(two.requests).toBeLessThanOrEqual(10);

  const [backported, reverted, restored, whole] = [
    await fix(),
    await fix(),
    await fix(),
    await fix(),
  ];
  await fix("merge", { body: `OpenTester: ${second.id}` });
  git.merge(git.backport(backported.pull, "1.x"));
  expect((await listOf("v1.0.1", "1.x")).released).toEqual(ids(backported));

  git.merge(git.revert(reverted.pull));
  git.merge(git.revert(git.merge(git.revert(restored.pull))));
  git.branch("cut");
  await run(git.merge(git.openPull({ body: `OpenTester: part of ${whole.id}` })), inputs);
  expect((await listOf("v2.1.0", "cut")).released).toEqual(ids(backported, restored));
  expect((await listOf("v2.2.0")).released).toEqual(ids(whole));
});
